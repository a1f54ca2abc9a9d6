package boardbench.export.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import boardbench.Peers;
import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.draw.RecordingSurface;
import boardbench.draw.TextStyle;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PaperSize;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportFontsTest {
    private static final TextStyle STYLE = new TextStyle(40, false, 0xFF000000, TextStyle.Anchor.START);

    private final ExportFonts fonts = new ExportFonts();

    private List<GlyphRun> runs(String text) {
        List<GlyphRun> runs = fonts.runs(text, STYLE);
        return Peers.require(
                "a font for " + text,
                Optional.of(runs).filter(all -> fonts.missingFontWarnings().isEmpty()));
    }

    private static Page page(String text) {
        return new Page(400, 100, surface -> surface.text(text, 20, 60, STYLE));
    }

    private PDDocument pdf(String text) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PdfWriter.write(List.of(page(text)), "", 0xFFFFFFFF, fonts, TaskMonitor.unlimited(), out);
        return Loader.loadPDF(out.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({"go אבג 12 דה end, go הד 12 גבא end", "אב 3.5 Go!, !Go 3.5 בא", "a -> b, a -> b"})
    void charactersStandInVisualOrder(String text, String fromLeftToRight) {
        assertThat(runs(text).stream()
                        .flatMap(run -> run.clusters().stream())
                        .map(GlyphRun.Cluster::text)
                        .collect(Collectors.joining()))
                .isEqualTo(fromLeftToRight);
    }

    @ParameterizedTest
    @ValueSource(strings = {"שָׁלוֹם", "السلام", "क्षत्रिय", "น้ำที่", "黑棋"})
    void aWordIsMeasuredAndDrawnAsTheJdkLaysItOutAndCanBeFoundInAPdf(String word) throws IOException {
        Font font = runs(word).get(0).glyphs().getFont().deriveFont(40f);
        TextLayout expected = new TextLayout(word, font, ExportFonts.RENDER_CONTEXT);
        BufferedImage reference = ImageSurface.blankImage(400, 100, 0xFFFFFFFF);
        Graphics2D graphics = reference.createGraphics();
        graphics.setColor(Color.BLACK);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.fill(expected.getOutline(AffineTransform.getTranslateInstance(20, 60)));

        assertThat(fonts.width(word, STYLE)).isCloseTo(expected.getAdvance(), within(0.1));
        assertSameInk(ImageSurface.paint(page(word), 400, 0xFFFFFFFF, fonts), reference);
        try (PDDocument pdf = pdf(word)) {
            assertSameInk(new PDFRenderer(pdf).renderImageWithDPI(0, 96), reference);
            assertThat(new PDFTextStripper().getText(pdf)).contains(Normalizer.normalize(word, Normalizer.Form.NFC));
        }
    }

    /** Every black pixel of each image has ink within a pixel of it in the other. */
    private static void assertSameInk(BufferedImage one, BufferedImage other) {
        assertThat(ink(one, 40)).isNotEmpty();
        assertThat(uncovered(one, other)).isEmpty();
        assertThat(uncovered(other, one)).isEmpty();
    }

    private static List<Point> uncovered(BufferedImage image, BufferedImage cover) {
        List<Point> covered = ink(cover, 200);
        return ink(image, 40).stream()
                .filter(point -> covered.stream().noneMatch(near -> near.distance(point) < 1.5))
                .toList();
    }

    private static List<Point> ink(BufferedImage image, int lightest) {
        int width = image.getWidth();
        return IntStream.range(0, width * image.getHeight())
                .mapToObj(i -> new Point(i % width, i / width))
                .filter(point -> (image.getRGB(point.x, point.y) & 0xFF) <= lightest)
                .toList();
    }

    @Test
    void aRightToLeftParagraphKeepsItsDirectionAndItsMarginOnEveryLine() {
        PageBuilder builder = new PageBuilder(fonts, Palette.PRINT, PaperSize.A4);
        LayoutBlock paragraph = LayoutBlock.stack(builder.paragraph("אבג Boardbench!", STYLE, 260));
        // With this direction, the start of a text is its right end.
        Map<String, Integer> shapes = new LinkedHashMap<>();
        new ShapeRecorder(shapes, fonts).record(paragraph);
        assertThat(shapes.keySet())
                .hasSize(2)
                .allSatisfy(
                        line -> assertThat(line).contains("x=\"260\"", "direction=\"rtl\"", "text-anchor=\"start\""));
    }

    @Test
    void thaiBreaksBetweenItsWords() {
        RecordingSurface surface = new RecordingSurface();
        double width = fonts.width("ภาษาไทยภา", STYLE);
        PageBuilder builder = new PageBuilder(fonts, Palette.PRINT, PaperSize.A4);
        LayoutBlock.stack(builder.paragraph("ภาษาไทยภาษาไทย", STYLE, width)).paint(surface, 0, 0);
        assertThat(surface.texts).containsExactly("ภาษาไทย", "ภาษาไทย");
    }
}
