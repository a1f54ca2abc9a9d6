package boardbench.core;

/** A rectangle of cells. {@code top} and {@code left} are inclusive; {@code bottom} and {@code right} are exclusive. */
public record CellRange(int top, int left, int bottom, int right) {
    /** The rectangle that has two cells at opposite corners. */
    public static CellRange spanning(Cell one, Cell other) {
        return new CellRange(
                Math.min(one.row(), other.row()),
                Math.min(one.column(), other.column()),
                Math.max(one.row(), other.row()) + 1,
                Math.max(one.column(), other.column()) + 1);
    }

    /** This rectangle without some of its first rows and columns. */
    public CellRange without(int firstRows, int firstColumns) {
        return new CellRange(top + firstRows, left + firstColumns, bottom, right);
    }

    public boolean contains(Cell cell) {
        return cell.row() >= top && cell.row() < bottom && cell.column() >= left && cell.column() < right;
    }

    public boolean isEmpty() {
        return bottom <= top || right <= left;
    }

    /** Whether any cell of the given rectangle lies in this one. */
    public boolean intersects(int row, int column, int rows, int columns) {
        return row < bottom && row + rows > top && column < right && column + columns > left;
    }

    public int rows() {
        return bottom - top;
    }

    public int columns() {
        return right - left;
    }

    /** A callback that receives one cell at a time. */
    public interface Visitor {
        void visit(int row, int column);
    }

    /** Visits the cells row by row, from left to right. */
    public void forEach(Visitor visitor) {
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                visitor.visit(row, column);
            }
        }
    }
}
