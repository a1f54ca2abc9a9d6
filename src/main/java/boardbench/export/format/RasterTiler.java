package boardbench.export.format;

import java.awt.geom.Rectangle2D;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Cuts the rasters of consecutive steps into tiles, and encodes only those that differ from the last tile in their place.
 *
 * @param <T> an encoded tile
 */
final class RasterTiler<T> {
    /** Tiles overlap by this many pixels, so that no seam shows when they are scaled. */
    private static final int OVERLAP = 2;

    private final int tileSize;
    private final Encoder<T> encoder;
    private final Map<Rectangle2D, Tile<T>> lastTiles = new HashMap<>();

    interface Encoder<T> {
        T encode(int[] pixels, int columns, int rows, Rectangle2D area);
    }

    private record Tile<T>(IntBuffer pixels, T encoded) {}

    RasterTiler(int tileSize, Encoder<T> encoder) {
        this.tileSize = tileSize;
        this.encoder = encoder;
    }

    /** Gives {@code painter} each tile of a raster that covers an area, with the tile's part of that area. */
    void paint(int[] pixels, int columns, int rows, Rectangle2D whole, BiConsumer<T, Rectangle2D> painter) {
        int[] buffer = new int[Math.min(columns, tileSize + OVERLAP) * Math.min(rows, tileSize + OVERLAP)];
        double pixelWidth = whole.getWidth() / columns;
        double pixelHeight = whole.getHeight() / rows;
        for (int top = 0; top < rows; top += tileSize) {
            for (int left = 0; left < columns; left += tileSize) {
                int across = Math.min(tileSize + OVERLAP, columns - left);
                int down = Math.min(tileSize + OVERLAP, rows - top);
                for (int row = 0; row < down; row++) {
                    System.arraycopy(pixels, (top + row) * columns + left, buffer, row * across, across);
                }
                Rectangle2D area = new Rectangle2D.Double(
                        whole.getX() + left * pixelWidth,
                        whole.getY() + top * pixelHeight,
                        across * pixelWidth,
                        down * pixelHeight);
                painter.accept(encoded(buffer, across, down, area), area);
            }
        }
    }

    private T encoded(int[] pixels, int columns, int rows, Rectangle2D area) {
        Tile<T> tile = lastTiles.get(area);
        if (tile == null || !tile.pixels().equals(IntBuffer.wrap(pixels, 0, columns * rows))) {
            int[] copy = Arrays.copyOf(pixels, columns * rows);
            tile = new Tile<>(IntBuffer.wrap(copy), encoder.encode(copy, columns, rows, area));
            lastTiles.put(area, tile);
        }
        return tile.encoded();
    }
}
