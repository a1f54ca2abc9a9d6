package boardbench.latin.solve;

import boardbench.board.Grid;
import boardbench.puzzle.Verdict;
import org.jspecify.annotations.Nullable;

/** How a search ended, and the completion if it found one. */
public record Outcome(Verdict.Kind kind, @Nullable Grid completion) {
    public static final Outcome NONE = new Outcome(Verdict.Kind.IMPOSSIBLE, null);
    public static final Outcome UNDECIDED = new Outcome(Verdict.Kind.UNDECIDED, null);

    public static Outcome found(Grid completion) {
        return new Outcome(Verdict.Kind.SOLVED, completion);
    }

    public boolean isDecided() {
        return kind != Verdict.Kind.UNDECIDED;
    }
}
