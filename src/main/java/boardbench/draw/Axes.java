package boardbench.draw;

import boardbench.board.Cell;
import boardbench.board.Message;

/** The names of a board's rows, columns and cells. */
public interface Axes {
    String row(int row);

    String column(int column);

    default Message name(Cell cell) {
        return Message.of("board.cell", row(cell.row()), column(cell.column()));
    }

    /** Numbers from {@code first} at the top left. */
    static Axes countingFrom(int first) {
        return new Axes() {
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
}
