package boardbench.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** A surface for tests. It counts drawing calls, records texts and fills, and rejects NaN and infinite numbers. */
public final class RecordingSurface implements Surface {
    public final List<String> texts = new ArrayList<>();
    public final List<Integer> fills = new ArrayList<>();
    public int drawCalls;

    /** Paints a picture, without rulers, fitted to a square. */
    public static RecordingSurface of(Picture picture, int size) {
        RecordingSurface recording = new RecordingSurface();
        BoardRenderer renderer = new BoardRenderer(picture, Palette.LIGHT, false);
        renderer.paint(recording, renderer.fit(size, size));
        return recording;
    }

    private void countDrawCall(double... numbers) {
        drawCalls++;
        if (!DoubleStream.of(numbers).allMatch(Double::isFinite)) {
            throw new AssertionError("cannot be drawn: " + Arrays.toString(numbers));
        }
    }

    @Override
    public void rectangle(double x, double y, double width, double height, double radius, ShapeStyle style) {
        countDrawCall(x, y, width, height, radius);
    }

    @Override
    public void disc(double centreX, double centreY, double radius, ShapeStyle style) {
        countDrawCall(centreX, centreY, radius);
    }

    @Override
    public void path(VectorPath path, ShapeStyle style) {
        if (style.hasFill()) {
            fills.add(style.fill());
        }
        countDrawCall(style.width());
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle textStyle) {
        texts.add(text);
        countDrawCall(x, baseline, textStyle.size());
    }

    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        countDrawCall(x, y, width, height);
    }

    @Override
    public double density() {
        return 1;
    }

    @Override
    public double minShapeCellSize() {
        return 14;
    }
}
