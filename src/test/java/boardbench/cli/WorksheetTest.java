package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetTest {
    private static final String PROBLEM = "(;AB[bq][cq]AW[br][cr](;W[bs]C[RIGHT]))";

    @TempDir
    Path folder;

    private List<String> worksheet(String puzzle, String input, Object... options) throws IOException {
        Path pdf = folder.resolve("sheet.pdf");
        CommandResult result = CommandResult.of(
                input,
                Stream.concat(Stream.of("render", puzzle, "-o", pdf, "--layout", "worksheet"), Stream.of(options))
                        .toArray());
        assertThat(result.exit()).as(result.err()).isZero();
        return RenderedFiles.pages(pdf);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 7, 20})
    void aPageHoldsExactlyTheChosenNumberOfExercises(int perPage) throws IOException {
        List<String> pages = worksheet("go", PROBLEM.repeat(perPage + 1), "--per-page", perPage, "--answers", "none");
        assertThat(pages).hasSize(2).allMatch(page -> page.contains("Name") && page.contains("Date"));
        assertThat(pages.get(0).split("White to play", -1)).hasSize(perPage + 1);
        assertThat(pages.get(1)).contains("No. " + (perPage + 1) + ":");
    }

    @Test
    void theAnswersFollowOrStandAlone() throws IOException {
        assertThat(worksheet("tromino", "4 0 1", "--title", "Week 3"))
                .satisfiesExactly(
                        page -> assertThat(page).contains("Week 3", "4 × 4").doesNotContain("5"),
                        page -> assertThat(page).contains("Week 3: Answers", "5 pieces"));
        assertThat(worksheet("tromino", "4 0 1", "--answers", "only"))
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
            throws IOException {
        String problem =
                "(;C[Find the correct move]AB[bq]AW[br](;B[as]C[%s])(;B[cr];W[bs];B[cs]C[%s]))".formatted(main, other);
        String answer = worksheet("go", problem, "--answers", "only").get(0);
        assertThat(answer.contains("3")).isEqualTo(otherIsRight);
    }

    @Test
    void aRecordWhoseVariationsArePositionsIsACollectionOfProblems() throws IOException {
        assertThat(worksheet("go", "(;SZ[9](;AB[aa]AW[bb];B[cc])(;AB[dd]AW[ee];W[ff]))")
                        .get(0))
                .containsSubsequence("No. 1: Black to play", "No. 2: White to play");
    }

    @Test
    void aMatch3ExerciseAsksForTheClearedTilesOrOnAStillBoardForTheBestSwap() throws IOException {
        assertThat(String.join(" ", worksheet("match3", "1 4\n1 1 1 2\n")))
                .containsSubsequence("Mark what is cleared", "3 tiles");
        assertThat(String.join(" ", worksheet("match3", "1 4\n1 1 2 1\n")))
                .containsSubsequence("Find the best swap", "This swap clears 3");
    }

    @Test
    void theFilesOfAFolderShareOneWorksheetWithoutTheBadOnes() throws IOException {
        Path squares = Files.createDirectory(folder.resolve("squares"));
        Files.writeString(squares.resolve("a.txt"), "A. ..");
        Files.writeString(squares.resolve("b.txt"), "A. .B");
        Files.writeString(squares.resolve("c.txt"), "A.. .B. ...");
        Path pdf = folder.resolve("all.pdf");
        CommandResult result = CommandResult.of("", "render", "latin", squares, "-o", pdf, "--layout", "worksheet");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err().lines()).singleElement().asString().contains("b.txt", "no answer");
        assertThat(RenderedFiles.pages(pdf).get(0))
                .contains("No. 1: 2 × 2", "No. 2: 3 × 3")
                .doesNotContain("No. 3");
    }
}
