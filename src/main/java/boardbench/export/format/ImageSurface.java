package boardbench.export.format;

import boardbench.draw.Argb;
import boardbench.draw.ShapeStyle;
import boardbench.draw.TextStyle;
import boardbench.draw.page.Page;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;

/** Paints on an image in memory, for PNG, GIF, the preview and the clipboard. */
public final class ImageSurface extends Java2dSurface {
    private static final double MIN_CELL_DEVICE_PIXELS = 8;
    private static final double MIN_TEXT_DEVICE_PIXELS = 6.5;

    private final Graphics2D graphics;
    private final double density;
    private final Rectangle band;
    private final ExportFonts exportFonts;

    private ImageSurface(Graphics2D graphics, double density, Rectangle band, ExportFonts exportFonts) {
        this.band = band;
        this.graphics = graphics;
        this.density = density;
        this.exportFonts = exportFonts;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.translate(0, -band.y);
        graphics.scale(density, density);
    }

    /** Renders a page as an image whose longer side is {@code size} pixels. */
    public static BufferedImage paint(Page page, int size, int background, ExportFonts exportFonts) {
        return paint(page, size, new Rectangle(pixelSize(page, size)), background, exportFonts);
    }

    /** Renders one band of such an image. A band has the image's whole width. */
    static BufferedImage paint(Page page, int size, Rectangle band, int background, ExportFonts exportFonts) {
        BufferedImage image = blankImage(band.width, band.height, background);
        Graphics2D graphics = image.createGraphics();
        try {
            page.content().accept(new ImageSurface(graphics, densityFor(page, size), band, exportFonts));
        } finally {
            graphics.dispose();
        }
        return image;
    }

    static BufferedImage blankImage(int width, int height, int background) {
        BufferedImage image = new BufferedImage(
                width, height, background == Argb.NONE ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Arrays.fill(pixels(image), background);
        return image;
    }

    /** The width and height of a page's image whose longer side is {@code size} pixels. */
    static Dimension pixelSize(Page page, int size) {
        double density = densityFor(page, size);
        return new Dimension((int) Math.max(1, Math.round(page.width() * density)), (int)
                Math.max(1, Math.round(page.height() * density)));
    }

    private static double densityFor(Page page, int size) {
        return size / Math.max(page.width(), page.height());
    }

    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** An opaque image that is backed by the array, without copying it. */
    static BufferedImage wrap(int[] pixels, int columns, int rows) {
        DirectColorModel model = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        WritableRaster raster = Raster.createPackedRaster(
                new DataBufferInt(pixels, columns * rows), columns, rows, columns, model.getMasks(), null);
        return new BufferedImage(model, raster, false, null);
    }

    @Override
    void paint(Shape shape, ShapeStyle style) {
        if (style.hasFill()) {
            graphics.setColor(new Color(style.fill(), true));
            graphics.fill(shape);
        }
        if (style.hasStroke()) {
            float[] dashes = style.dashed() ? new float[] {(float) ShapeStyle.DASH} : null;
            int cap = style.dashed() ? BasicStroke.CAP_BUTT : BasicStroke.CAP_ROUND;
            graphics.setStroke(new BasicStroke((float) style.width(), cap, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            graphics.setColor(new Color(style.stroke(), true));
            graphics.draw(shape);
        }
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle textStyle) {
        graphics.setColor(new Color(textStyle.colour(), true));
        double snappedBaseline = Math.round(baseline * density) / density;
        AffineTransform transform = graphics.getTransform();
        GlyphRun.place(exportFonts.runs(text, textStyle), x, textStyle, (run, left) -> {
            graphics.translate(left, snappedBaseline);
            graphics.scale(textStyle.size() / ExportFonts.EM, textStyle.size() / ExportFonts.EM);
            graphics.drawGlyphVector(run.glyphs(), 0, 0);
            graphics.setTransform(transform);
        });
    }

    /** The raster already has this surface's density, so its pixels are copied without scaling. */
    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        AffineTransform scaled = graphics.getTransform();
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(
                wrap(pixels, columns, rows),
                (int) Math.round(x * density),
                (int) Math.round(y * density) - band.y,
                null);
        graphics.setTransform(scaled);
    }

    @Override
    public Limits limits() {
        return new Limits(
                density,
                MIN_CELL_DEVICE_PIXELS / density,
                MIN_TEXT_DEVICE_PIXELS / density,
                band.getMinY() / density,
                band.getMaxY() / density);
    }
}
