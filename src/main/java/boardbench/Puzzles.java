package boardbench;

import boardbench.go.Go;
import boardbench.latin.Latin;
import boardbench.match3.Match3;
import boardbench.puzzle.Puzzle;
import boardbench.tromino.Tromino;
import java.util.List;

/** Every puzzle, for the command line. The window has its own list, with their editors. */
public final class Puzzles {
    public static final List<Puzzle<?>> ALL = List.of(new Match3(), new Latin(), new Tromino(), new Go());

    private Puzzles() {}
}
