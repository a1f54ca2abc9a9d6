package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aBookHasItsHeaderFiguresVariationsAndEveryWordOfALongComment() throws IOException {
        String comment = IntStream.range(0, 3000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        String game = "(;PB[Ann (b)]BR[3d]PW[Bo]EV[Cup]KM[6.5]RE[B+R];B[aa]C[" + comment
                + "];W[bb](;B[cc];W[cc])(;B[dd]C[worse]))";
        Path book = folder.resolve("book.pdf");
        CommandResult outcome =
                CommandResult.of(game, "render", "-o", book, "--moves-per-figure", 2, "--comments", "--variations");
        assertThat(outcome.err()).contains("1 move looks wrong", "White 4: the point is occupied");
        List<String> pages = RenderedFiles.pages(book);
        assertThat(pages.get(0))
                .contains("Cup", "Ann (b) 3d", "Komi 6.5", "Black wins by resignation", "Figure 1 (1–2)");

        assertThat(String.join(" ", pages))
                .contains("Figure 2 (3–4)", "Diagram 1 (instead of 3)", "See Diagram 1.", "worse");
        assertThat(pages.get(1)).as("text that runs on says whose it is").contains("Figure 1", "continued");
        assertThat(Pattern.compile("w\\d+")
                        .matcher(String.join(" ", pages))
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(comment);
    }

    @Test
    void aCountNeedsAKomiThatIsUnderstoodAndStonesThatExist() {
        String game = "(;SZ[9]KM[usual]AB[ea:ei]AW[fa:fi];W[bb];B[];W[bc])";
        assertThat(CommandResult.of(game, "analyze", "go", "--score", "--json").out())
                .contains("\"dead\":[[1,1],[2,1]]", "\"result\":null", "--komi");
        assertThat(CommandResult.of(game, "analyze", "go", "--dead", "b8", "--komi", "6.5")
                        .out())
                .contains("Dead stones: B8 B7", "Black has 38", "Result under Japanese rules: B+4.5");
        assertThat(CommandResult.of(game, "analyze", "go", "--dead", "A1").exit())
                .isEqualTo(ExitCode.BAD_INPUT);
    }

    @Test
    void aRangeNumbersOnlyItsMoves() throws Exception {
        Path figure = folder.resolve("figure.svg");
        CommandResult.of("(;PB[<b>];B[aa];W[bb];B[cc];W[dd])", "render", "-o", figure, "--moves", "2-3", "--no-rulers");
        assertThat(RenderedFiles.elements(figure, "text")).containsExactly("<b> (Black) – White", "2", "3");
        assertThat(CommandResult.of("(;B[aa])", "render", "-o", figure, "--moves", "2-3")
                        .err())
                .contains("no moves 2-3");
    }

    @Test
    void aLabelThatMovesGetsASmallDiagramAndOneThatRepeatsANumberIsDropped() throws Exception {
        Path book = folder.resolve("book.pdf");
        String game = "(;SZ[9];B[aa];W[bb]LB[cc:X]C[first X];B[dd]LB[ee:X][ff:Y]C[then X])";
        CommandResult.of(game, "render", "-o", book, "--comments", "--moves", "2-3");
        assertThat(RenderedFiles.pages(book).get(0))
                .containsSubsequence("Figure 1 (2–3)", "first X", "After Black 3", "then X")
                .doesNotContain("Figure 2");
        Path figure = folder.resolve("figure.svg");
        CommandResult.of("(;SZ[5];B[aa];W[bb]LB[aa:1][bb:z])", "render", "-o", figure, "--no-rulers");
        assertThat(RenderedFiles.elements(figure, "text")).containsExactly("1", "2", "z");
    }

    @Test
    void analyzeGivesOneObjectForEachGame() {
        assertThat(CommandResult.of(
                                "(;SZ[2:1]KM[7]PB[a\"b];B[aa];W[aa])(;SZ[1])",
                                "analyze",
                                "--json",
                                "--moves-per-figure",
                                9)
                        .out()
                        .lines())
                .hasSize(2)
                .first()
                .isEqualTo(
                        "{'file':'-','game':1,'size':[2,1],'black':'a\\'b','white':null,'komi':7,'moves':2,'position':['O.'],'repeats':[[1,2]],"
                                        .replace('\'', '"')
                                + "'warnings':['White 2: the point is occupied'],'figures':[{'first':1,'last':2,'notes':['2 at 1']}]}"
                                        .replace('\'', '"'));
    }

    @Test
    void aGameWithAPassCannotBeConvertedToAJudgeInput() {
        CommandResult outcome = CommandResult.of("(;B[aa];W[])", "convert", "-o", folder.resolve("a.txt"));
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("no pass");
    }
}
