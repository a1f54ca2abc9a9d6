package boardbench.export.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.cli.RenderedFiles;
import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.DocumentReader;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.option.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.text.DecodedText;
import boardbench.tromino.TrominoPuzzle;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports of steps that hold several boards. */
class SeveralBoardsTest {
    @TempDir
    Path folder;

    private static <B> PreparedExport prepare(Puzzle<B> puzzle, ExportFormat format, OptionValues values)
            throws BadInputException {
        Document<B> document = DocumentReader.plain(puzzle)
                .read(DecodedText.of(Cases.lines("2 0 0/4 1 1")))
                .document()
                .withName("Home/work 1");
        return ExportLayout.of(format, puzzle, values)
                .prepare(
                        new ExportSource<>(document, TaskMonitor.DEFAULT_TIME_LIMIT).withEveryBoard(),
                        TaskMonitor.unlimited());
    }

    @Test
    void slidesHoldEachBoardUnderItsName() throws Exception {
        Path file = folder.resolve("slides.pdf");
        prepare(
                        new TrominoPuzzle(),
                        ExportFormat.PDF,
                        OptionValues.of(ExportOptions.LAYOUT, ExportOptions.Layout.SLIDES))
                .write(file, TaskMonitor.unlimited());
        List<String> pages = RenderedFiles.pages(file);
        assertThat(pages).hasSize(3 + 7);
        assertThat(pages.get(9)).contains("T(n) = 4T(n/2) + O(1)");
        assertThat(pages.get(5)).contains("Call stack", "half=1");
        assertThat(pages.subList(0, 3)).allMatch(page -> page.contains("Home/work 1"));
        assertThat(pages.subList(3, 10)).allMatch(page -> page.contains("Board 2"));
    }

    @Test
    void picturesGetAFileForEachBoard() throws Exception {
        prepare(new TrominoPuzzle(), ExportFormat.SVG, OptionValues.DEFAULTS)
                .write(folder.resolve("a.svg"), TaskMonitor.unlimited());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a-1-Home-work-1.svg", "a-2.svg");
        assertThat(RenderedFiles.elements(folder.resolve("a-2.svg"), "text")).contains("Board 2", "5");
    }

    @Test
    void oneWebPageHoldsAllBoardsWithTheirStacksAndAnalyses() throws Exception {
        prepare(new TrominoPuzzle(), ExportFormat.HTML, OptionValues.DEFAULTS)
                .write(folder.resolve("a.html"), TaskMonitor.unlimited());
        assertThat(folder.toFile().list()).containsExactly("a.html");
        assertThat(folder.resolve("a.html"))
                .content(UTF_8)
                .contains(
                        "Home/work 1",
                        "Board 2",
                        "#board=2&amp;step=5",
                        "cover(top=2, left=2, size=2",
                        "T(n) = 4T(n/2)");
    }

    @Test
    void slidesCanStepByLine() throws Exception {
        Path file = folder.resolve("lines.pdf");
        TestExports.write(
                file,
                "latin",
                "ABC\nC?B\nBCA\n",
                OptionValues.of(ExportOptions.LAYOUT, ExportOptions.Layout.SLIDES)
                        .with(ExportOptions.LINES, true));
        assertThat(RenderedFiles.pages(file))
                .hasSizeGreaterThan(4)
                .allMatch(page -> page.contains("def"))
                .anyMatch(page -> page.contains("Variables r=1"));
    }
}
