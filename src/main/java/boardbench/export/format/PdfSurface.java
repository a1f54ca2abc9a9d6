package boardbench.export.format;

import boardbench.draw.Argb;
import boardbench.draw.ShapeStyle;
import boardbench.draw.TextStyle;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Paints on a PDF page. The caller has already transformed its coordinates to pixels from the top left. */
final class PdfSurface extends Java2dSurface {
    private static final int TILE_SIZE = 128;

    private final RasterTiler<PDImageXObject> tiler;
    private final PDPageContentStream stream;
    private final PdfFonts fonts;
    private final ExportFonts exportFonts;
    private int fillAlpha = 255;
    private int strokeAlpha = 255;
    private ShapeStyle lastStyle = ShapeStyle.fill(Argb.NONE);

    private interface Drawing {
        void draw() throws IOException;
    }

    PdfSurface(RasterTiler<PDImageXObject> tiler, PDPageContentStream stream, PdfFonts fonts, ExportFonts exportFonts) {
        this.tiler = tiler;
        this.stream = stream;
        this.fonts = fonts;
        this.exportFonts = exportFonts;
    }

    @Override
    void paint(Shape shape, ShapeStyle style) {
        if (!style.hasFill() && !style.hasStroke()) {
            return;
        }
        draw(() -> {
            applyStyle(style);
            appendOperators(PdfPaths.paintedAtOwnOrigin(shape, paintOperator(style)));
        });
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle textStyle) {
        draw(() -> applyStyle(ShapeStyle.fill(textStyle.colour())));
        GlyphRun.place(
                exportFonts.runs(text, textStyle),
                x,
                textStyle,
                (run, left) -> draw(() -> show(run, (float) left, (float) baseline, (float) textStyle.size())));
    }

    private void show(GlyphRun run, float left, float baseline, float size) throws IOException {
        stream.beginText();
        stream.setTextMatrix(new Matrix(1, 0, 0, -1, left, baseline));
        if (run.file().isEmpty()) {
            for (PdfFonts.Type3Code glyph : fonts.type3Codes(run)) {
                stream.setFont(glyph.font(), size);
                appendOperators("<" + glyph.code() + "> Tj\n");
            }
        } else {
            stream.setFont(fonts.bundledFont(run.file()), size);
            stream.showText(run.text());
        }
        stream.endText();
    }

    @Override
    public void raster(int[] pixels, int columns, int rows, double x, double y, double width, double height) {
        draw(() -> applyStyle(ShapeStyle.fill(0xFF000000)));
        tiler.paint(
                pixels,
                columns,
                rows,
                new Rectangle2D.Double(x, y, width, height),
                (image, area) -> draw(() -> stream.drawImage(
                        image,
                        new Matrix(
                                (float) area.getWidth(), 0, 0, (float) -area.getHeight(), (float) area.getX(), (float)
                                        area.getMaxY()))));
    }

    /** The tiler for all pages of a document. A single page has nothing to share, so its rasters stay whole. */
    static RasterTiler<PDImageXObject> createTiler(PDDocument document, int pageCount) {
        return new RasterTiler<>(pageCount == 1 ? Short.MAX_VALUE : TILE_SIZE, (pixels, columns, rows, area) -> {
            try {
                return LosslessFactory.createFromImage(document, ImageSurface.wrap(pixels, columns, rows));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Three device pixels per logical pixel give 288 dpi. */
    @Override
    public Limits limits() {
        return new Limits(3, 4, 3);
    }

    /** The PDF operator that fills a path (f), strokes it (S), or does both (B). */
    private static String paintOperator(ShapeStyle style) {
        if (!style.hasStroke()) {
            return "f\n";
        }
        return style.hasFill() ? "B\n" : "S\n";
    }

    private void applyStyle(ShapeStyle style) throws IOException {
        if (style.equals(lastStyle)) {
            return;
        }
        lastStyle = style;
        int fill = style.hasFill() ? Argb.alpha(style.fill()) : fillAlpha;
        int stroke = style.hasStroke() ? Argb.alpha(style.stroke()) : strokeAlpha;
        if (fill != fillAlpha || stroke != strokeAlpha) {
            PDExtendedGraphicsState state = new PDExtendedGraphicsState();
            state.setNonStrokingAlphaConstant(fill / 255f);
            state.setStrokingAlphaConstant(stroke / 255f);
            stream.setGraphicsStateParameters(state);
            fillAlpha = fill;
            strokeAlpha = stroke;
        }
        if (style.hasFill()) {
            stream.setNonStrokingColor(new Color(style.fill()));
        }
        if (style.hasStroke()) {
            stream.setStrokingColor(new Color(style.stroke()));
            stream.setLineWidth((float) style.width());
            stream.setLineCapStyle(style.dashed() ? BasicStroke.CAP_BUTT : BasicStroke.CAP_ROUND);
            stream.setLineDashPattern(style.dashed() ? new float[] {(float) ShapeStyle.DASH} : new float[0], 0);
        }
    }

    @SuppressWarnings("deprecation") // PDFBox has no other way to show text in a Type 3 font.
    private void appendOperators(String operators) throws IOException {
        stream.appendRawCommands(operators);
    }

    private static void draw(Drawing drawing) {
        try {
            drawing.draw();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
