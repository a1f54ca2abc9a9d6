package boardbench.tromino.model;

import boardbench.core.Cell;
import java.util.List;

/** An L of three cells: the 2 x 2 square at {@code top} and {@code left}, without its {@code free} corner. */
public record Piece(int top, int left, Quadrant free) {
    public static Piece withElbow(Cell elbow, Quadrant free) {
        return new Piece(elbow.row() - 1 + free.down(), elbow.column() - 1 + free.right(), free);
    }

    /** The cell that touches both others. */
    public Cell elbow() {
        return corner(free.opposite());
    }

    public List<Cell> cells() {
        return List.of(elbow(), corner(free.turned()), corner(free.turned().opposite()));
    }

    public boolean covers(int row, int column) {
        int down = row - top;
        int right = column - left;
        return (down | right) >> 1 == 0 && (down != free.down() || right != free.right());
    }

    public Piece moved(int down, int right) {
        return new Piece(top + down, left + right, free);
    }

    public Cell corner(Quadrant corner) {
        return new Cell(top + corner.down(), left + corner.right());
    }
}
