package boardbench.draw;

import boardbench.core.Cell;
import boardbench.i18n.Message;

/** The names of a board's rows, columns and cells. */
public interface AxisLabels {
    String row(int row);

    String column(int column);

    default Message name(Cell cell) {
        return Message.of("core.cell", row(cell.row()), column(cell.column()));
    }

    /** Labels that number the rows and the columns from {@code first}, starting at the top left. */
    static AxisLabels countingFrom(int first) {
        return new AxisLabels() {
            @Override
            public String row(int row) {
                return Integer.toString(first + row);
            }

            @Override
            public String column(int column) {
                return row(column);
            }
        };
    }

    /** Whether the rulers also run along the right and bottom edges. */
    default boolean onAllSides() {
        return false;
    }
}
