package boardbench.ui.tab;

import boardbench.puzzle.Solver;
import boardbench.puzzle.Trace;
import boardbench.puzzle.code.ProgrammedPuzzle;

/**
 * Everything that one puzzle adds to the program. Commands load a module too, so it must name JavaFX classes only inside
 * its editor.
 *
 * @param <B> the board
 * @param <T> the trace that shows the algorithm step by step
 */
public interface PuzzleModule<B, T extends Trace> extends ProgrammedPuzzle<B>, Solver<B, T> {
    Editor createEditor(TabContext<B, T> context);

    @Override
    default Solver<B, T> solver() {
        return this;
    }
}
