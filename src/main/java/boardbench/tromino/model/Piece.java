package boardbench.tromino.model;

import boardbench.core.Cell;
import java.util.List;

/** An L of three cells: the 2 x 2 square at {@code top} and {@code left}, without its {@code missingCorner}. */
public record Piece(int top, int left, Quadrant missingCorner) {
    public static Piece withElbow(Cell elbow, Quadrant missingCorner) {
        return new Piece(
                elbow.row() - 1 + missingCorner.rowOffset(),
                elbow.column() - 1 + missingCorner.columnOffset(),
                missingCorner);
    }

    /** The cell that touches both others. */
    public Cell elbow() {
        return corner(missingCorner.opposite());
    }

    public List<Cell> cells() {
        return List.of(
                elbow(),
                corner(missingCorner.clockwise()),
                corner(missingCorner.clockwise().opposite()));
    }

    public boolean covers(int row, int column) {
        int down = row - top;
        int right = column - left;
        boolean inSquare = down >= 0 && down <= 1 && right >= 0 && right <= 1;
        return inSquare && (down != missingCorner.rowOffset() || right != missingCorner.columnOffset());
    }

    public Piece moved(int down, int right) {
        return new Piece(top + down, left + right, missingCorner);
    }

    public Cell corner(Quadrant corner) {
        return new Cell(top + corner.rowOffset(), left + corner.columnOffset());
    }
}
