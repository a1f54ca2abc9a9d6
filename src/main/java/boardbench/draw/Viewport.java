package boardbench.draw;

import boardbench.core.Cell;
import boardbench.core.CellRange;

/**
 * Where a board lies in an area of {@code width} by {@code height} pixels. In board coordinates a cell is one unit wide,
 * with x along the columns and y down the rows.
 *
 * @param scale pixels to a cell
 * @param left the pixel at which the board's left edge lies
 * @param top the pixel at which its top edge lies
 */
public record Viewport(double width, double height, double scale, double left, double top) {
    /** Cells grow no larger than this, so that a tiny board does not look like a poster. */
    public static final double MAX_SCALE = 168;

    /** The whole board, centred in what the margins leave of the area. */
    public static Viewport fit(int rows, int columns, double width, double height, Margins margins) {
        double availableWidth = Math.max(1, width - margins.left() - margins.rest());
        double availableHeight = Math.max(1, height - margins.top() - margins.rest());
        double scale = Math.min(MAX_SCALE, Math.min(availableWidth / columns, availableHeight / rows));
        // Whole pixels keep lines sharp, where that costs little of the size.
        scale = scale >= 12 ? Math.floor(scale) : scale;
        double left = Math.floor(margins.left() + (availableWidth - columns * scale) / 2);
        return new Viewport(width, height, scale, left, Math.floor(margins.top() + (availableHeight - rows * scale) / 2));
    }

    /** Pixels kept free on the left of a board, above it, and on its other two sides. */
    public record Margins(double left, double top, double rest) {}

    public double x(double boardX) {
        return left + boardX * scale;
    }

    public double y(double boardY) {
        return top + boardY * scale;
    }

    /** The cell under a pixel, which may lie off the board. */
    public Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor((y - top) / scale), (int) Math.floor((x - left) / scale));
    }

    /** This view at another scale, with the board staying put under the pixel (x, y). */
    public Viewport zoomed(double newScale, double x, double y) {
        double factor = newScale / scale;
        return new Viewport(width, height, newScale, x - (x - left) * factor, y - (y - top) * factor);
    }

    public Viewport panned(double right, double down) {
        return new Viewport(width, height, scale, left + right, top + down);
    }

    /** This view in an area of another size, about the same centre. */
    public Viewport resized(double newWidth, double newHeight) {
        return new Viewport(newWidth, newHeight, scale, left + (newWidth - width) / 2, top + (newHeight - height) / 2);
    }

    /** This view, moved if need be so that the middle of the area is on the board. */
    public Viewport keepingCentreOnBoard(int rows, int columns) {
        double x = Math.max(width / 2 - columns * scale, Math.min(width / 2, left));
        double y = Math.max(height / 2 - rows * scale, Math.min(height / 2, top));
        return new Viewport(width, height, scale, Math.rint(x), Math.rint(y));
    }

    /** This view, moved as little as shows a cell at least {@code margin} pixels from the edges. */
    public Viewport showing(Cell cell, double margin) {
        return panned(shift(x(cell.column()), width, margin), shift(y(cell.row()), height, margin));
    }

    private double shift(double start, double extent, double margin) {
        return start < margin ? margin - start : Math.min(0, extent - margin - start - scale);
    }

    /** The cells of a board that are at least partly in the area. */
    public CellRange visible(int rows, int columns) {
        Cell first = cellAt(0, 0);
        Cell last = cellAt(width, height);
        return new CellRange(
                Math.max(0, first.row()),
                Math.max(0, first.column()),
                Math.min(rows, last.row() + 1),
                Math.min(columns, last.column() + 1));
    }

    /** This view if it shows a region whole and large enough to make out; else one about the region, with room around it. */
    public Viewport following(CellRange region) {
        double coverage = Math.max(region.rows() * scale / height, region.columns() * scale / width);
        boolean inside = x(region.left()) >= 0
                && y(region.top()) >= 0
                && x(region.right()) <= width
                && y(region.bottom()) <= height;
        if (inside && coverage >= 0.06) {
            return this;
        }
        double fitScale = Math.min(width / region.columns(), height / region.rows());
        double newScale = coverage >= 0.06 && coverage <= 0.9 ? scale : Math.min(fitScale * 0.8, Math.max(fitScale / 8, 32));
        return new Viewport(
                width,
                height,
                newScale,
                Math.rint(width / 2 - (region.left() + region.right()) * newScale / 2),
                Math.rint(height / 2 - (region.top() + region.bottom()) * newScale / 2));
    }
}
