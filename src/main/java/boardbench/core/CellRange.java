package boardbench.core;

/** A rectangle of cells. The bottom row and the right column are just outside it. */
public record CellRange(int top, int left, int bottom, int right) {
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

    /** Is told cells one by one. */
    public interface Visitor {
        void visit(int row, int column);
    }

    /** Visits the cells in reading order. */
    public void forEach(Visitor visitor) {
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                visitor.visit(row, column);
            }
        }
    }
}
