package boardbench;

import boardbench.go.GoPuzzle;
import boardbench.latin.LatinPuzzle;
import boardbench.match3.Match3Puzzle;
import boardbench.puzzle.Puzzle;
import boardbench.tromino.TrominoPuzzle;
import boardbench.ui.tab.PuzzleModule;
import java.util.List;

/** The list of all puzzles, in the order of their tabs. */
public final class Puzzles {
    public static final List<PuzzleModule<?, ?>> MODULES =
            List.of(new Match3Puzzle(), new LatinPuzzle(), new TrominoPuzzle(), new GoPuzzle());

    public static final List<Puzzle<?>> ALL = List.copyOf(MODULES);

    private Puzzles() {}
}
