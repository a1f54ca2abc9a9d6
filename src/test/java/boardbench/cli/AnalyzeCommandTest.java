package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code analyze} on match-3 boards and Latin squares that are small enough to work out by hand. */
class AnalyzeCommandTest {
    /** The top row is the only match. */
    private static final String TWO_BY_THREE = "2 3/1 1 1/2 3 4";

    /** Only swapping the last two tiles makes a match, and it clears the three 1s. */
    private static final String ONE_SWAP = "1 4/1 1 2 1";

    private static String analyze(String rows, Object... arguments) {
        CommandResult result = CommandResult.of(
                Cases.lines(rows),
                Stream.concat(Stream.of("analyze"), Stream.of(arguments)).toArray());
        assertThat(result.err()).isEmpty();
        assertThat(result.exit()).isZero();
        return result.out();
    }

    /** The JSON output with single quotes, which are easier to read in a Java string. */
    private static String json(String rows, Object... arguments) {
        return analyze(
                        rows,
                        Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
                .replace('"', '\'');
    }

    @Test
    void match3JsonListsMatchesAndSwapsWithCellsFromZero() {
        assertThat(json(TWO_BY_THREE, "match3"))
                .startsWith("{'file':'-','rows':2,'columns':3,'cleared':3,")
                .contains("'matches':[{'colour':1,'cells':[[0,0],[0,1],[0,2]],'shape':'line'}]");
        assertThat(json(ONE_SWAP, "match3"))
                .isEqualTo("{'file':'-','rows':1,'columns':4,'cleared':0,'matches':[],"
                        + "'swaps':[{'from':[0,2],'to':[0,3],'cleared':3,'crates':0,'jelly':0}]}\n");
    }

    @Test
    void match3TextListsMatchesAndSwapsWithCellsFromOne() {
        assertThat(analyze(TWO_BY_THREE, "match3"))
                .contains("2 × 3", "1 match", "3 tiles", "colour 1 at row 1, column 1");
        assertThat(analyze(ONE_SWAP, "match3"))
                .containsSubsequence("0 matches", "1 swap", "row 1, column 3", "row 1, column 4", "clears 3");
    }

    @Test
    void aMatch3BoardWithoutEqualTilesHasNoSwaps() {
        assertThat(json("2 3/1 2 3/4 5 6", "match3")).endsWith("'cleared':0,'matches':[],'swaps':[]}\n");
        assertThat(analyze("2 3/1 2 3/4 5 6", "match3")).containsIgnoringCase("no swap");
    }

    /** There are 12 Latin squares of order 3 and 576 of order 4. Fixing the first row divides that by 3! or 4!. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ABC/C?B/BCA         | 3 | 1  | unique  | 1
        .../.../...         | 3 | 9  | several | 12
        ABC/.../...         | 3 | 6  | several | 2
        1234/..../..../.... | 4 | 12 | several | 24
        1./.2               | 2 | 2  | none    | 0
        """)
    void latinCompletionsAreCounted(String rows, int order, int blanks, String status, int completions) {
        assertThat(json(rows, "latin", "--count"))
                .startsWith("{'file':'-','order':" + order + ",'blanks':" + blanks + ",'status':'" + status + "',")
                .contains(status.equals("unique") ? "'difficulty':'easy'" : "'difficulty':null")
                .endsWith("'completions':'" + completions + "'}\n");
        assertThat(analyze(rows, "latin", "--count"))
                .startsWith("Order " + order)
                .endsWith("Completions: " + completions + "\n");
    }

    @Test
    void aLatinReportExplainsTheStepsAndCountsOnlyOnRequest() {
        assertThat(analyze("ABC/C?B/BCA", "latin"))
                .containsSubsequence("row 2, column 2", " A")
                .doesNotContain("Completions");
        assertThat(json("ABC/C?B/BCA", "latin"))
                .contains("'steps':[{'rule':'naked-single','text':")
                .doesNotContain("'completions'");
    }
}
