package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.puzzle.Trace;
import boardbench.tromino.solve.RectangleTiler;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The steps that the Tromino tab can show for a board. */
public interface TrominoTrace extends Trace {
    /** The number of the piece that covers a cell at the last step, or 0 if none does. */
    int pieceAt(Cell cell);

    /** The step that places a piece. */
    default int stepOf(int piece) {
        return piece;
    }

    @Override
    default OptionalInt stepThatFills(Cell cell) {
        int piece = pieceAt(cell);
        return OptionalInt.of(piece == 0 ? 0 : stepOf(piece));
    }

    /** The calls of the recursion, if this trace shows them. */
    default Optional<RecursionTrace> recursion() {
        return Optional.empty();
    }

    /** The strips and the core into which a rectangle was split, if this trace shows them. */
    default List<RectangleTiler.Part> parts() {
        return List.of();
    }
}
