package boardbench.draw;

import boardbench.core.CellRange;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A buffer of device pixels for the visible part of a board. It is used when the cells are too small or too numerous to
 * draw as shapes.
 */
public final class Raster {
    private final Surface surface;
    private final int[] pixels;
    private final int firstX;
    private final int firstY;
    private final int width;
    private final int height;
    private final double scale;
    private final double left;
    private final double top;

    private Raster(Surface surface, Viewport view, int firstX, int firstY, int width, int height) {
        this.surface = surface;
        this.firstX = firstX;
        this.firstY = firstY;
        this.width = width;
        this.height = height;
        pixels = surface.pixelBuffer(width * height);
        double density = surface.limits().density();
        scale = view.scale() * density;
        left = view.left() * density - firstX;
        top = view.top() * density - firstY;
    }

    /** Returns null if no cell is visible. Otherwise the raster is at least one pixel wide and high. */
    static @Nullable Raster ofVisibleCells(Surface surface, Viewport view, int rows, int columns) {
        if (view.visibleCells(rows, columns).isEmpty()) {
            return null;
        }
        double density = surface.limits().density();
        int firstX = (int) Math.round(Math.max(0, view.x(0)) * density);
        int firstY = (int) Math.round(Math.max(Math.max(0, surface.limits().clipTop()), view.y(0)) * density);
        int width = (int) Math.round(Math.min(view.width(), view.x(columns)) * density) - firstX;
        double bottom = Math.min(view.height(), view.y(rows));
        int height = (int) Math.round(Math.min(surface.limits().clipBottom(), bottom) * density) - firstY;
        if (bottom < surface.limits().clipTop()) {
            return null;
        }
        return new Raster(surface, view, firstX, firstY, Math.max(1, width), Math.max(1, height));
    }

    /** The width of a cell in device pixels. */
    public double scale() {
        return scale;
    }

    /** Fills a rectangle of cells. The filled area is at least one pixel wide and high. */
    public void fill(int row, int column, int rows, int columns, int colour) {
        fill(row, column, rows, columns, 0, colour);
    }

    /** Fills a rectangle of cells, leaving {@code gap} pixels unpainted along its top and left edges. */
    public void fill(int row, int column, int rows, int columns, int gap, int colour) {
        int x1 = (int) Math.floor(left + column * scale + 0.5) + gap;
        int y1 = (int) Math.floor(top + row * scale + 0.5) + gap;
        int x2 = Math.min(width, Math.max(x1 + 1, (int) Math.floor(left + (column + columns) * scale + 0.5)));
        int y2 = Math.min(height, Math.max(y1 + 1, (int) Math.floor(top + (row + rows) * scale + 0.5)));
        x1 = Math.max(0, x1);
        for (int y = Math.max(0, y1); y < y2; y++) {
            for (int at = y * width + x1, end = y * width + x2; at < end; at++) {
                pixels[at] = colour;
            }
        }
    }

    /** Sets each pixel to the colour of the cell at its centre. {@code colour} maps a row and a column to a colour. */
    public void sample(CellRange cells, IntBinaryOperator colour) {
        int[] columnAt = new int[width];
        for (int x = 0; x < width; x++) {
            columnAt[x] = Math.max(cells.left(), Math.min(cells.right() - 1, (int) ((x + 0.5 - left) / scale)));
        }
        int previous = -1;
        for (int y = 0; y < height; y++) {
            int row = Math.max(cells.top(), Math.min(cells.bottom() - 1, (int) ((y + 0.5 - top) / scale)));
            int start = y * width;
            if (row == previous) {
                System.arraycopy(pixels, start - width, pixels, start, width);
                continue;
            }
            previous = row;
            for (int x = 0; x < width; x++) {
                boolean sameCell = x > 0 && columnAt[x] == columnAt[x - 1];
                pixels[start + x] = sameCell ? pixels[start + x - 1] : colour.applyAsInt(row, columnAt[x]);
            }
        }
    }

    void clear(int colour) {
        Arrays.fill(pixels, 0, width * height, colour);
    }

    void drawToSurface() {
        double density = surface.limits().density();
        surface.raster(pixels, width, height, firstX / density, firstY / density, width / density, height / density);
    }
}
