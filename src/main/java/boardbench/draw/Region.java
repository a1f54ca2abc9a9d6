package boardbench.draw;

/** A rectangle of cells. The bottom row and the right column are just outside it. */
public record Region(int top, int left, int bottom, int right) {
    public boolean isEmpty() {
        return bottom <= top || right <= left;
    }

    /** Whether any cell of the given rectangle lies in this one. */
    public boolean meets(int row, int column, int rows, int columns) {
        return row < bottom && row + rows > top && column < right && column + columns > left;
    }

    public int rows() {
        return bottom - top;
    }

    public int columns() {
        return right - left;
    }
}
