package boardbench.latin.model;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;

/** A row or a column of a square, also called a line. The index counts from 0. */
public record RowOrColumn(boolean isRow, int index) {
    static List<RowOrColumn> allOf(int order) {
        List<RowOrColumn> lines = new ArrayList<>(2 * order);
        for (int row = 0; row < order; row++) {
            lines.add(new RowOrColumn(true, row));
        }
        for (int column = 0; column < order; column++) {
            lines.add(new RowOrColumn(false, column));
        }
        return lines;
    }

    public List<Cell> cells(int order) {
        List<Cell> cells = new ArrayList<>(order);
        for (int i = 0; i < order; i++) {
            cells.add(isRow ? new Cell(index, i) : new Cell(i, index));
        }
        return cells;
    }

    public Message name() {
        return Message.of(isRow ? "latin.row" : "latin.column", index + 1);
    }
}
