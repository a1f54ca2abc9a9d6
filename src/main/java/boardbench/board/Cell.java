package boardbench.board;

import java.util.ArrayList;
import java.util.List;

/** A place on a board, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** Whether this cell lies on a board of the given size. */
    public boolean isWithin(int rows, int columns) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    /** The nearest cell that lies on a board of the given size. */
    public Cell clamped(int rows, int columns) {
        return new Cell(Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column)));
    }

    /** The cells on the straight line from here to {@code end}, without this one. */
    public List<Cell> lineTo(Cell end) {
        int down = end.row - row;
        int right = end.column - column;
        int steps = Math.max(Math.abs(down), Math.abs(right));
        List<Cell> line = new ArrayList<>(steps);
        for (int i = 1; i <= steps; i++) {
            float along = (float) i / steps;
            line.add(new Cell(row + Math.round(down * along), column + Math.round(right * along)));
        }
        return line;
    }
}
