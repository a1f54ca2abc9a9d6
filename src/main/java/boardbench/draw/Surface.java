package boardbench.draw;

/** A medium to paint on, in pixels from the top left. */
public interface Surface {
    void rectangle(double x, double y, double width, double height, double radius, ShapeStyle style);

    void disc(double centreX, double centreY, double radius, ShapeStyle style);

    void path(VectorPath path, ShapeStyle style);

    void text(String text, double x, double baseline, TextStyle textStyle);

    /** Paints opaque ARGB dots, row by row, stretched over a rectangle without smoothing. */
    void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height);

    /** How many of the medium's own dots make a pixel: 2 on a high-density screen. */
    double density();

    /** The smallest cell, in pixels, that is worth drawing as shapes here. Smaller ones are painted as a raster. */
    double minShapeCellSize();

    /** The smallest text, in pixels, that can be read here. */
    default double minTextSize() {
        return 6.5;
    }

    /** Room for at least {@code count} dots. A surface that paints many frames can lend the same array again. */
    default int[] pixelBuffer(int count) {
        return new int[count];
    }
}
