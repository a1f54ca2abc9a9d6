package boardbench.puzzle.trace;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.draw.AxisLabels;
import java.util.ArrayList;
import java.util.List;

/**
 * How the indexes of a program's array lie on the board.
 *
 * @param origin the index of the first row and column
 * @param isTransposed whether the first index is the column
 * @param flipsRows whether rows are counted from the bottom
 * @param flipsColumns whether columns are counted from the right
 */
public record ArrayMapping(Size size, int origin, boolean isTransposed, boolean flipsRows, boolean flipsColumns)
        implements AxisLabels {
    /** Some programs leave a border of two cells, so that they need not check indexes. */
    public static final int MAX_ORIGIN = 2;

    /** Every mapping, the most usual first. */
    static List<ArrayMapping> all(Size size) {
        List<ArrayMapping> all = new ArrayList<>();
        for (int turn = 0; turn < 8; turn++) {
            for (int origin = 0; origin <= MAX_ORIGIN; origin++) {
                all.add(new ArrayMapping(size, origin, (turn & 1) != 0, (turn & 2) != 0, (turn & 4) != 0));
            }
        }
        return all;
    }

    /** The cell of a change, which may lie outside the board. An array of one dimension holds one row after the other. */
    Cell cellOf(int first, int second) {
        if (first < 0) {
            int stride = (isTransposed ? size.rows() : size.columns()) + origin;
            return cellOf(second / stride, second % stride);
        }
        int row = (isTransposed ? second : first) - origin;
        int column = (isTransposed ? first : second) - origin;
        return new Cell(flipsRows ? size.rows() - 1 - row : row, flipsColumns ? size.columns() - 1 - column : column);
    }

    /** The program's first and second index of a cell, as a row and a column. */
    public Cell indexesOf(Cell cell) {
        int row = rowIndex(cell.row());
        int column = columnIndex(cell.column());
        return isTransposed ? new Cell(/* row= */ column, /* column= */ row) : new Cell(row, column);
    }

    private int rowIndex(int row) {
        return origin + (flipsRows ? size.rows() - 1 - row : row);
    }

    private int columnIndex(int column) {
        return origin + (flipsColumns ? size.columns() - 1 - column : column);
    }

    @Override
    public String row(int row) {
        return Integer.toString(rowIndex(row));
    }

    @Override
    public String column(int column) {
        return Integer.toString(columnIndex(column));
    }
}
