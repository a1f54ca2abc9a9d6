package boardbench.tromino.solve;

import boardbench.core.Cell;
import java.util.Collection;

/** Whether a guess at the piece that the recursion places next is right, or its first mistake. */
public enum PredictionResult {
    RIGHT,
    NOT_AN_L,
    /** The piece is not inside the square of the next call. */
    WRONG_SQUARE,
    OFF_CENTRE,
    /** The piece is in the centre, but covers a cell of the quadrant that already has a hole. */
    WRONG_ORIENTATION;

    /** Compares three different cells with the piece of {@code call}. */
    public static PredictionResult of(RecursiveCall call, Collection<Cell> cells) {
        int top = cells.stream().mapToInt(Cell::row).min().orElseThrow();
        int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
        if (!allInSquare(cells, top, left, 2)) {
            return NOT_AN_L;
        }
        if (!allInSquare(cells, call.top(), call.left(), call.side())) {
            return WRONG_SQUARE;
        }
        if (top != call.piece().top() || left != call.piece().left()) {
            return OFF_CENTRE;
        }
        return cells.containsAll(call.piece().cells()) ? RIGHT : WRONG_ORIENTATION;
    }

    private static boolean allInSquare(Collection<Cell> cells, int top, int left, int side) {
        return cells.stream().allMatch(cell -> new Cell(cell.row() - top, cell.column() - left).isWithin(side, side));
    }
}
