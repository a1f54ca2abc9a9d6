package boardbench.draw;

/**
 * A drawing target, such as the screen, an image or a PDF page. Coordinates are logical pixels from the top left. One
 * logical pixel is {@link #density} device pixels wide.
 */
public interface Surface {
    void rectangle(double x, double y, double width, double height, double radius, ShapeStyle style);

    void disc(double centreX, double centreY, double radius, ShapeStyle style);

    void path(VectorPath path, ShapeStyle style);

    void text(String text, double x, double baseline, TextStyle textStyle);

    /** Draws an image of opaque ARGB pixels, stored row by row, stretched over a rectangle without smoothing. */
    void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height);

    /** Device pixels per logical pixel, such as 2 on a high-density screen. */
    double density();

    /** The smallest cell, in pixels, that is worth drawing as shapes here. Smaller ones are painted as a raster. */
    double minShapeCellSize();

    /** The smallest text, in pixels, that can be read here. */
    default double minTextSize() {
        return 6.5;
    }

    /** Nothing above this y coordinate shows, so a raster can leave it out. */
    default double clipTop() {
        return Double.NEGATIVE_INFINITY;
    }

    /** Nothing below this y coordinate shows. */
    default double clipBottom() {
        return Double.POSITIVE_INFINITY;
    }

    /** Returns an array of at least {@code count} pixels. A surface that paints many frames may reuse one array. */
    default int[] pixelBuffer(int count) {
        return new int[count];
    }
}
