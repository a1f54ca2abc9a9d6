package boardbench.tromino.view;

import boardbench.puzzle.Trace;
import boardbench.tromino.Tiling;

/** A trace in which pieces are placed, each at its step. */
public interface PieceTrace extends Trace {
    Tiling tiling();

    default int stepOf(int number) {
        return number;
    }
}
