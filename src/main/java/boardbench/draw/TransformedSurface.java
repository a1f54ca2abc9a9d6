package boardbench.draw;

/** A view of another surface, with its origin moved to ({@code left}, {@code top}) and scaled by {@code zoom}. */
public record TransformedSurface(Surface whole, double left, double top, double zoom) implements Surface {
    public TransformedSurface {
        // Align the origin to device pixels, so that pixel-aligned lines stay sharp.
        left = Math.round(left * whole.density()) / whole.density();
        top = Math.round(top * whole.density()) / whole.density();
    }

    @Override
    public void rectangle(double x, double y, double width, double height, double radius, ShapeStyle style) {
        whole.rectangle(x(x), y(y), width * zoom, height * zoom, radius * zoom, scaled(style));
    }

    @Override
    public void disc(double centreX, double centreY, double radius, ShapeStyle style) {
        whole.disc(x(centreX), y(centreY), radius * zoom, scaled(style));
    }

    @Override
    public void path(VectorPath path, ShapeStyle style) {
        whole.path(path.transformed(left, top, zoom), scaled(style));
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle textStyle) {
        whole.text(text, x(x), y(baseline), textStyle.scaled(zoom));
    }

    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        whole.raster(pixels, columns, rows, x(x), y(y), width * zoom, height * zoom);
    }

    @Override
    public double density() {
        return whole.density() * zoom;
    }

    @Override
    public double minShapeCellSize() {
        return whole.minShapeCellSize() / zoom;
    }

    @Override
    public double minTextSize() {
        return whole.minTextSize() / zoom;
    }

    @Override
    public double clipTop() {
        return (whole.clipTop() - top) / zoom;
    }

    @Override
    public double clipBottom() {
        return (whole.clipBottom() - top) / zoom;
    }

    private double x(double x) {
        return left + x * zoom;
    }

    private double y(double y) {
        return top + y * zoom;
    }

    private ShapeStyle scaled(ShapeStyle style) {
        return style.outlined(style.stroke(), style.width() * zoom);
    }
}
