package boardbench.latin.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.cli.RenderedFiles;
import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.export.layout.ExportLayout;
import boardbench.export.layout.ExportSource;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.option.OptionValues;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LatinExercisesTest {
    private static final LatinPuzzle LATIN = new LatinPuzzle();

    @Test
    void printedPuzzlesHaveTheirSolutionsOnTheLastPage(@TempDir Path folder) throws IOException, BadInputException {
        Document<LatinSquare> puzzles =
                Cases.read(LATIN, Cases.lines("2/AB./.../.../A../.B./...")).document();
        ExportLayout.of(ExportFormat.PDF, LATIN, OptionValues.of(ExportOptions.LAYOUT, ExportOptions.Layout.WORKSHEET))
                .prepare(new ExportSource<>(puzzles, TaskMonitor.DEFAULT_TIME_LIMIT), TaskMonitor.unlimited())
                .write(folder.resolve("a.pdf"), TaskMonitor.unlimited());
        assertThat(RenderedFiles.pages(folder.resolve("a.pdf")))
                .satisfiesExactly(
                        page -> assertThat(page)
                                .contains("3 × 3, easy", "No. 2: Use A–C")
                                .doesNotContain(" C "),
                        page -> assertThat(page).contains("Answers", "A B C"));
    }
}
