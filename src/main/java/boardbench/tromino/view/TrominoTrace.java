package boardbench.tromino.view;

import boardbench.puzzle.Trace;
import boardbench.tromino.solve.Tiling;

/** A trace in which pieces are placed, each at its step. */
public interface TrominoTrace extends Trace {
    Tiling tiling();

    default int stepOf(int number) {
        return number;
    }
}
