package boardbench;

import boardbench.go.GoPuzzle;
import boardbench.latin.LatinPuzzle;
import boardbench.match3.Match3Puzzle;
import boardbench.puzzle.Puzzle;
import boardbench.tromino.TrominoPuzzle;
import java.util.List;

/** The list of all puzzles. The window has a second list, which pairs each puzzle with its editor. */
public final class Puzzles {
    public static final List<Puzzle<?>> ALL =
            List.of(new Match3Puzzle(), new LatinPuzzle(), new TrominoPuzzle(), new GoPuzzle());

    private Puzzles() {}
}
