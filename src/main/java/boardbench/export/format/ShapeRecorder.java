package boardbench.export.format;

import boardbench.draw.page.LayoutBlock;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Draws one panel of a web page step after step, as the numbers of SVG elements that are stored once for the page. */
final class ShapeRecorder extends SvgSurface {
    /** A board with smaller cells has thousands of shapes at every step, so it is drawn as a raster. */
    private static final Limits LIMITS = new Limits(1, 10, 3);

    private static final int TILE_SIZE = 64;

    private final Map<String, Integer> shapeNumbers;
    private final RasterTiler<Integer> tiler = new RasterTiler<>(TILE_SIZE, this::storeTile);
    private List<Integer> numbers = new ArrayList<>();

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

    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        tiler.paint(
                pixels,
                columns,
                rows,
                new Rectangle2D.Double(x, y, width, height),
                (number, area) -> numbers.add(number));
    }

    private int storeTile(int[] pixels, int columns, int rows, Rectangle2D area) {
        super.raster(pixels, columns, rows, area.getX(), area.getY(), area.getWidth(), area.getHeight());
        return numbers.remove(numbers.size() - 1);
    }

    @Override
    public Limits limits() {
        return LIMITS;
    }
}
