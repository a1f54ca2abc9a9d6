package boardbench.export.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.draw.Palette;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.option.OptionValues;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ExportLayoutTest {
    /** Three black stones: two in a row, and one below the left one at the same distance. */
    private static final String GAME = "(;SZ[5]AB[bb][db][bd];W[dd])";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"step, 0, 1", "handout, 0, 2", "slides, 0, 1", "worksheet, 0, 1", "book, 0, 1", "book, 4, 1"})
    void aRasterisedPageShowsItsBoardsAsThePreviewDoes(String layout, int perPage, int boards) throws Exception {
        OptionValues options =
                ExportOptions.LAYOUT.parse(layout).orElseThrow().with(ExportOptions.PALETTE, Palette.PRINT);
        Path file = folder.resolve("a.pdf");
        PreparedExport export = TestExports.write(
                file, "go", GAME, perPage == 0 ? options : options.with(ExportOptions.PER_PAGE, perPage));
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            BufferedImage page = new PDFRenderer(pdf).renderImage(0);
            List<Rectangle> stones = blackStones(page);
            List<Rectangle> previewed = blackStones(export.image(0, Math.max(page.getWidth(), page.getHeight())));

            assertThat(stones).hasSize(3 * boards);
            assertThat(previewed).hasSameSizeAs(stones);
            Rectangle corner = stones.get(0);
            int distance = stones.get(1).x - corner.x;
            assertThat(distance).isGreaterThan(corner.width);
            assertThat(stones).anyMatch(stone -> stone.contains(corner.getCenterX(), corner.getCenterY() + distance));
            assertThat(stones).allSatisfy(stone -> {
                assertThat(stone.width).isCloseTo(stone.height, within(3));
                assertThat(previewed).anyMatch(other -> other.contains(stone.getCenterX(), stone.getCenterY()));
            });
        }
    }

    /** The bounds of the solid black areas that are too thick for lines and letters, from the top left. */
    private static List<Rectangle> blackStones(BufferedImage image) {
        int side = 10;
        List<Rectangle> stones = new ArrayList<>();
        for (int y = 0; y + side < image.getHeight(); y++) {
            for (int x = 0; x + side < image.getWidth(); x++) {
                if (isBlack(image.getRGB(x, y))
                        && IntStream.of(image.getRGB(x, y, side, side, null, 0, side))
                                .allMatch(ExportLayoutTest::isBlack)) {
                    Rectangle square = new Rectangle(x, y, side, side);
                    stones.stream()
                            .filter(square::intersects)
                            .findFirst()
                            .ifPresentOrElse(stone -> stone.add(square), () -> stones.add(square));
                }
            }
        }
        stones.sort(Comparator.comparingInt(stone -> stone.x + 2 * stone.y));
        return stones;
    }

    private static boolean isBlack(int pixel) {
        return (pixel & 0xFF) < 60;
    }

    @ParameterizedTest
    @EnumSource(ExportFormat.class)
    void aCancelledExportLeavesNoFile(ExportFormat format) throws BadInputException {
        Document<TrominoBoard> document =
                Cases.read(new TrominoPuzzle(), "4 0 1").document();
        TaskMonitor monitor = TaskMonitor.unlimited();
        PreparedExport prepared = ExportLayout.of(format, document.puzzle(), OptionValues.DEFAULTS)
                .prepare(new ExportSource<>(document, TaskMonitor.DEFAULT_TIME_LIMIT), monitor);
        monitor.cancel();
        assertThatThrownBy(() -> prepared.write(folder.resolve("a"), monitor))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }
}
