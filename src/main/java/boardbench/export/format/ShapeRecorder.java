package boardbench.export.format;

import boardbench.draw.page.LayoutBlock;
import java.awt.geom.Rectangle2D;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws one panel of a web page step after step, as the numbers of SVG elements that are stored once for the page. */
final class ShapeRecorder extends SvgSurface {
    /** A board with smaller cells has thousands of shapes at every step, so it is drawn as a raster. */
    private static final Limits LIMITS = new Limits(1, 10, 3);

    private static final int TILE_SIZE = 64;

    private final Map<String, Integer> shapeNumbers;
    private final Map<Rectangle2D, Tile> lastTiles = new HashMap<>();
    private List<Integer> numbers = new ArrayList<>();

    private record Tile(IntBuffer pixels, int number) {}

    /** {@code shapeNumbers} has the number of each distinct element, and receives the new ones. */
    ShapeRecorder(Map<String, Integer> shapeNumbers, ExportFonts exportFonts) {
        super(exportFonts);
        this.shapeNumbers = shapeNumbers;
    }

    /** The numbers of the elements that draw a block, in painting order. */
    List<Integer> record(LayoutBlock block) {
        numbers = new ArrayList<>();
        block.paint(this, 0, 0);
        return numbers;
    }

    @Override
    void afterElement(StringBuilder written) {
        numbers.add(shapeNumbers.computeIfAbsent(written.toString(), unused -> shapeNumbers.size()));
        written.setLength(0);
    }

    /** A raster is cut into tiles, and only those that changed are encoded. They overlap, so that no seam shows. */
    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        int[] buffer = new int[(TILE_SIZE + 2) * (TILE_SIZE + 2)];
        double pixelWidth = width / columns;
        double pixelHeight = height / rows;
        for (int top = 0; top < rows; top += TILE_SIZE) {
            for (int left = 0; left < columns; left += TILE_SIZE) {
                int across = Math.min(TILE_SIZE + 2, columns - left);
                int down = Math.min(TILE_SIZE + 2, rows - top);
                for (int row = 0; row < down; row++) {
                    System.arraycopy(pixels, (top + row) * columns + left, buffer, row * across, across);
                }
                Rectangle2D area = new Rectangle2D.Double(
                        x + left * pixelWidth, y + top * pixelHeight, across * pixelWidth, down * pixelHeight);
                addTile(buffer, across, down, area);
            }
        }
    }

    private void addTile(int[] pixels, int columns, int rows, Rectangle2D area) {
        Tile last = lastTiles.get(area);
        if (last != null && last.pixels().equals(IntBuffer.wrap(pixels, 0, columns * rows))) {
            numbers.add(last.number());
            return;
        }
        int[] copy = Arrays.copyOf(pixels, columns * rows);
        super.raster(copy, columns, rows, area.getX(), area.getY(), area.getWidth(), area.getHeight());
        lastTiles.put(area, new Tile(IntBuffer.wrap(copy), numbers.get(numbers.size() - 1)));
    }

    @Override
    public Limits limits() {
        return LIMITS;
    }
}
