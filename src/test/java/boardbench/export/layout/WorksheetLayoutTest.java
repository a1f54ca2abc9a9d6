package boardbench.export.layout;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.cli.RenderedFiles;
import boardbench.core.BadInputException;
import boardbench.export.ExportOptions;
import boardbench.option.OptionValues;
import boardbench.tromino.view.TrominoExercises;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetLayoutTest {
    private static final OptionValues SHEET = OptionValues.of(ExportOptions.LAYOUT, ExportOptions.Layout.WORKSHEET);
    private static final OptionValues KEY = SHEET.with(ExportOptions.ANSWERS, ExportOptions.Answers.ONLY);
    private static final String PROBLEM = "(;AB[bq][cq]AW[br][cr](;W[bs]C[RIGHT]))";

    @TempDir
    Path folder;

    private List<String> worksheet(String puzzle, String input, OptionValues options)
            throws IOException, BadInputException {
        TestExports.write(folder.resolve("sheet.pdf"), puzzle, input, options);
        return RenderedFiles.pages(folder.resolve("sheet.pdf"));
    }

    private List<String> worksheet(String puzzle, String input) throws IOException, BadInputException {
        return worksheet(puzzle, input, SHEET);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 7, 20})
    void aPageHoldsExactlyTheChosenNumberOfExercises(int perPage) throws IOException, BadInputException {
        List<String> pages = worksheet(
                "go",
                PROBLEM.repeat(perPage + 1),
                SHEET.with(ExportOptions.PER_PAGE, perPage).with(ExportOptions.ANSWERS, ExportOptions.Answers.NONE));
        assertThat(pages).hasSize(2).allMatch(page -> page.contains("Name") && page.contains("Date"));
        assertThat(pages.get(0).split("White to play", -1)).hasSize(perPage + 1);
        assertThat(pages.get(1)).contains("No. " + (perPage + 1) + ":");
    }

    @Test
    void theAnswersFollowOrStandAlone() throws IOException, BadInputException {
        assertThat(worksheet("tromino", "4 0 1", SHEET.with(ExportOptions.TITLE, "Week 3")))
                .satisfiesExactly(
                        page -> assertThat(page).contains("Week 3", "4 × 4").doesNotContain("5"),
                        page -> assertThat(page).contains("Week 3: Answers", "5 pieces"));
        assertThat(worksheet("tromino", "4 0 1", KEY))
                .singleElement()
                .asString()
                .contains("Answers")
                .doesNotContain("Name");
    }

    /** The main line has one move and the other line has three, so the answer's highest number tells them apart. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Wrong | RIGHT | true",
                "Not correct. | Correct! | true",
                "Incorrect | 正解 | true",
                "不正确 | Right. | true",
                "Fine | White takes the upper right | false",
                "RIGHT | RIGHT | false"
            })
    void theGoAnswerIsTheLineMarkedRightOrElseTheMainLine(String main, String other, boolean otherIsRight)
            throws IOException, BadInputException {
        String problem =
                "(;C[Find the correct move]AB[bq]AW[br](;B[as]C[%s])(;B[cr];W[bs];B[cs]C[%s]))".formatted(main, other);
        String answer = worksheet("go", problem, KEY).get(0);
        assertThat(answer.contains("3")).isEqualTo(otherIsRight);
    }

    @Test
    void aRecordWhoseVariationsArePositionsIsACollectionOfProblems() throws IOException, BadInputException {
        assertThat(worksheet("go", "(;SZ[9](;AB[aa]AW[bb];B[cc])(;AB[dd]AW[ee];W[ff]))")
                        .get(0))
                .containsSubsequence("No. 1: Black to play", "No. 2: White to play");
    }

    @Test
    void aMatch3ExerciseAsksForTheClearedTilesOrOnAStillBoardForTheBestSwap() throws IOException, BadInputException {
        assertThat(String.join(" ", worksheet("match3", "1 4\n1 1 1 2\n")))
                .containsSubsequence("Mark what is cleared", "3 tiles");
        assertThat(String.join(" ", worksheet("match3", "1 4\n1 1 2 1\n")))
                .containsSubsequence("Find the best swap", "This swap clears 3");
    }

    @Test
    void aBookletHasACoverAndSectionsByOrder() throws IOException, BadInputException {
        String puzzles = "1 2 3 .\n2 1 4 3\n3 4 1 2\n4 3 2 1\n\n1 2 .\n2 3 1\n3 1 2\n";
        assertThat(worksheet(
                        "latin", puzzles, SHEET.with(ExportOptions.COVER, true).with(ExportOptions.NAME_LINE, false)))
                .noneMatch(page -> page.contains("Name"))
                .satisfiesExactly(
                        cover -> assertThat(cover).containsSubsequence("3 × 3, easy", "No. 1", "4 × 4, easy", "No. 2"),
                        page -> assertThat(page)
                                .containsSubsequence("3 × 3, easy", "No. 1: Use 1–3", "4 × 4, easy", "No. 2: Use 1–4"),
                        page -> assertThat(page).contains("Answers"));
    }

    @Test
    void aCompleteSquareIsPrintedAsAPlan() throws IOException, BadInputException {
        assertThat(worksheet("latin", "1 2 3\n2 3 1\n3 1 2\n"))
                .singleElement()
                .asString()
                .contains("treatment")
                .doesNotContain("easy", "No. 1", "Name");
    }

    @Test
    void aTrominoExerciseCanAskForTheFirstPiecesOfTheRecursion() throws IOException, BadInputException {
        OptionValues task = SHEET.with(TrominoExercises.TASK, TrominoExercises.Task.PARTIAL)
                .with(TrominoExercises.PIECES, 8)
                .with(ExportOptions.RULERS, false);
        assertThat(worksheet("tromino", "8 5 2", task))
                .satisfiesExactly(
                        page -> assertThat(page)
                                .contains("Draw the board after 8 pieces")
                                .doesNotContain("7"),
                        page -> assertThat(page).contains("7").doesNotContain("9"));
    }
}
