package boardbench.draw;

import boardbench.core.Cell;
import boardbench.core.CellRange;

/**
 * The position and zoom of a board in an area of {@code width} by {@code height} pixels. In board coordinates a cell is
 * one unit wide; x increases with the column and y with the row.
 *
 * @param scale the width of a cell in pixels
 * @param left the x coordinate of the board's left edge, in pixels
 * @param top the y coordinate of the board's top edge, in pixels
 */
public record Viewport(double width, double height, double scale, double left, double top) {
    /** The maximum width of a cell in pixels, so that a tiny board is not enlarged to fill the window. */
    public static final double MAX_SCALE = 180;

    /** A followed region is zoomed in if it spans less than this fraction of the area. */
    private static final double MIN_COVERAGE = 0.06;

    /** A followed region that is partly hidden is zoomed out if it spans more than this fraction of the area. */
    private static final double MAX_COVERAGE = 0.9;

    /** A viewport that shows the whole board, centred inside the margins. */
    public static Viewport fit(int rows, int columns, double width, double height, Margins margins) {
        double availableWidth = Math.max(1, width - margins.left() - margins.rightAndBottom());
        double availableHeight = Math.max(1, height - margins.top() - margins.rightAndBottom());
        double scale = Math.min(MAX_SCALE, Math.min(availableWidth / columns, availableHeight / rows));
        // A whole number of pixels per cell keeps lines sharp. Small cells would lose too much size by rounding down.
        scale = scale >= 12 ? Math.floor(scale) : scale;
        double left = Math.floor(margins.left() + (availableWidth - columns * scale) / 2);
        return new Viewport(
                width, height, scale, left, Math.floor(margins.top() + (availableHeight - rows * scale) / 2));
    }

    /** The margins around a board in pixels. The right and the bottom margin are equal. */
    public record Margins(double left, double top, double rightAndBottom) {}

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

    /** Zooms to a new scale, keeping the point under the pixel (x, y) in place. */
    public Viewport zoomed(double newScale, double x, double y) {
        double factor = newScale / scale;
        return new Viewport(width, height, newScale, x - (x - left) * factor, y - (y - top) * factor);
    }

    public Viewport panned(double right, double down) {
        return new Viewport(width, height, scale, left + right, top + down);
    }

    /** Changes the size of the area, keeping the same point at its centre. */
    public Viewport resized(double newWidth, double newHeight) {
        return new Viewport(newWidth, newHeight, scale, left + (newWidth - width) / 2, top + (newHeight - height) / 2);
    }

    /** Pans, if necessary, so that the centre of the area is on the board. */
    public Viewport keepingCentreOnBoard(int rows, int columns) {
        double x = Math.max(width / 2 - columns * scale, Math.min(width / 2, left));
        double y = Math.max(height / 2 - rows * scale, Math.min(height / 2, top));
        return new Viewport(width, height, scale, Math.rint(x), Math.rint(y));
    }

    /** Pans as little as possible to show a cell at least {@code margin} pixels from the edges. */
    public Viewport scrolledTo(Cell cell, double margin) {
        return panned(shift(x(cell.column()), width, margin), shift(y(cell.row()), height, margin));
    }

    private double shift(double start, double extent, double margin) {
        return start < margin ? margin - start : Math.min(0, extent - margin - start - scale);
    }

    /** The cells of a board that are at least partly in the area. */
    public CellRange visibleCells(int rows, int columns) {
        Cell first = cellAt(0, 0);
        Cell last = cellAt(width, height);
        return new CellRange(
                Math.max(0, first.row()),
                Math.max(0, first.column()),
                Math.min(rows, last.row() + 1),
                Math.min(columns, last.column() + 1));
    }

    /**
     * Returns this viewport if it shows the whole region at a readable size. Otherwise returns one that is centred on
     * the region, and zooms only if the region is too small or too large.
     */
    public Viewport following(CellRange region) {
        double coverage = Math.max(region.rows() * scale / height, region.columns() * scale / width);
        boolean inside = x(region.left()) >= 0
                && y(region.top()) >= 0
                && x(region.right()) <= width
                && y(region.bottom()) <= height;
        if (inside && coverage >= MIN_COVERAGE) {
            return this;
        }
        double fitScale = Math.min(width / region.columns(), height / region.rows());
        boolean keepsScale = coverage >= MIN_COVERAGE && coverage <= MAX_COVERAGE;
        double newScale = keepsScale ? scale : Math.min(fitScale * 0.8, Math.max(fitScale / 8, 32));
        return new Viewport(
                width,
                height,
                newScale,
                Math.rint(width / 2 - (region.left() + region.right()) * newScale / 2),
                Math.rint(height / 2 - (region.top() + region.bottom()) * newScale / 2));
    }
}
