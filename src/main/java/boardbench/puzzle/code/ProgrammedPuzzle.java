package boardbench.puzzle.code;

import boardbench.option.Option;
import boardbench.puzzle.Puzzle;
import java.util.List;

/** A puzzle that may have sample programs, which run line by line in the Code mode and in exports. */
public interface ProgrammedPuzzle<B> extends Puzzle<B> {
    /** The sample programs. Without any, the tab has no Code mode. */
    default List<Algorithm<B>> algorithms() {
        return List.of();
    }

    /** The view option for the index of one of {@code count} algorithms. */
    static Option<Integer> algorithmOption(int count) {
        return Option.integer("method", "code.method", 0, count - 1, 0);
    }
}
