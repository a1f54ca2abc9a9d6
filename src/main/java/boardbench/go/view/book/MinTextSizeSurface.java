package boardbench.go.view.book;

import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.VectorPath;

/**
 * Enlarges the text on a small board to 6 points. Three digits of that size fit on a stone only if they are set closer
 * and in the regular weight.
 */
record MinTextSizeSurface(Surface target) implements Surface {
    /** Six points in pixels. */
    static final double MIN_TEXT_SIZE = 8;

    private static final double DIGIT_SPACING = 0.56 * MIN_TEXT_SIZE;

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        if (style.size() >= MIN_TEXT_SIZE) {
            target.text(text, x, baseline, style);
            return;
        }
        boolean tight = text.matches("\\d{3}");
        TextStyle enlarged = new TextStyle(MIN_TEXT_SIZE, style.bold() && !tight, style.colour(), style.anchor());
        double y = enlarged.baseline(baseline - style.size() * TextStyle.CAP_HEIGHT / 2);
        if (tight) {
            for (int i = 0; i < text.length(); i++) {
                target.text(text.substring(i, i + 1), x + (i - 1) * DIGIT_SPACING, y, enlarged);
            }
        } else {
            target.text(text, x, y, enlarged);
        }
    }

    @Override
    public double minTextSize() {
        return 0;
    }

    @Override
    public void rectangle(double x, double y, double width, double height, double radius, ShapeStyle style) {
        target.rectangle(x, y, width, height, radius, style);
    }

    @Override
    public void disc(double centreX, double centreY, double radius, ShapeStyle style) {
        target.disc(centreX, centreY, radius, style);
    }

    @Override
    public void path(VectorPath path, ShapeStyle style) {
        target.path(path, style);
    }

    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        target.raster(pixels, columns, rows, x, y, width, height);
    }

    @Override
    public double density() {
        return target.density();
    }

    @Override
    public double minShapeCellSize() {
        return target.minShapeCellSize();
    }
}
