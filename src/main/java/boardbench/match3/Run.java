package boardbench.match3;

import boardbench.board.Cell;
import java.util.ArrayList;
import java.util.List;

/** Three or more tiles of one colour in a line, from {@code start} to the right or down. */
public record Run(Cell start, int length, boolean across, int colour) {
    public static final int SHORTEST = 3;

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            cells.add(new Cell(start.row() + (across ? 0 : i), start.column() + (across ? i : 0)));
        }
        return cells;
    }
}
