package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.i18n.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @TempDir
    Path folder;

    @Test
    void aCleanInputGivesTheAnswerAlone() {
        assertThat(CommandResult.of("ABC\nC?B\nBCA", "solve", "latin")).isEqualTo(new CommandResult(0, "A\n", ""));
        assertThat(CommandResult.of("ABC\nC?B\nBCA", "solve", "latin", "-", "--format", "grid"))
                .isEqualTo(new CommandResult(0, "ABC\nCAB\nBCA\n", ""));
    }

    @Test
    void aWarningGoesToStandardError() {
        CommandResult result = CommandResult.of("Sample\n1 1 1", "solve", "match3");
        assertThat(result.out()).isEqualTo("0 0 0\n");
        assertThat(result.err()).contains("warning", "line 1", "Sample");
    }

    @Test
    void zerojudgePutsAnEmptyLineBetweenRecords() {
        String one = CommandResult.of("1\n1 1", "solve", "go").out();
        assertThat(CommandResult.of("1\n1 1\n1\n1 1", "solve", "go").out()).isEqualTo(one + one);
        assertThat(CommandResult.of("1\n1 1\n1\n1 1", "solve", "go", "--format", "zerojudge")
                        .out())
                .isEqualTo(one + "\n" + one);
    }

    @Test
    void aSquareWithoutACompletionExitsWith1AndTheOthersAreAnswered() {
        assertThat(CommandResult.of("2\nAAC C?B BCA\nABC C?B BCA", "solve", "latin"))
                .isEqualTo(
                        new CommandResult(1, "A\n", "boardbench: board 1: No completion: A appears twice in row 1\n"));
    }

    @Test
    void runningOutOfTimeExitsWith3() {
        assertThat(CommandResult.of("...\n...\n...", "solve", "latin", "--time-limit", "1e-9")
                        .exit())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve chess                    | “chess” is not a puzzle
            slove                          | neither a file nor a command
            solve go missing.txt           | missing.txt: cannot be read: there is no such file
            solve go --format gfg          | the formats are plain and zerojudge
            solve go --fast                | --fast
            solve go a b                   | expected one file
            solve -                        | fits match3 and tromino
            solve go --time-limit 0        | above 0
            convert tromino                | --output
            convert tromino -o out.doc     | .board, .txt and .csv
            convert tromino -o no/such.txt | cannot write no/such.txt
            """)
    void misuseGetsOneLineAndExit2(String arguments, String message) {
        CommandResult result = CommandResult.of("4 0 1", (Object[]) arguments.split(" ", -1));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "solve --help", "convert --help"})
    void helpShowsAnExample(String arguments) {
        CommandResult result = CommandResult.of("", (Object[]) arguments.split(" ", -1));
        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("Example:").doesNotContain("%n", "${", "null");
    }

    @Test
    void aBoardFileNamesItsPuzzleAndKeepsItsFormat() {
        Path board = folder.resolve("square.board");
        Path text = folder.resolve("square.TXT");
        assertThat(CommandResult.of("ABC C?B BCA", "convert", "latin", "--format", "grid", "-o", board))
                .isEqualTo(new CommandResult(0, "", ""));
        assertThat(CommandResult.of("", "solve", board).out()).isEqualTo("ABC\nCAB\nBCA\n");
        assertThat(CommandResult.of("", "solve", board, "--format", "plain").out())
                .isEqualTo("A\n");
        assertThat(CommandResult.of("", "convert", board, "-o", text).exit()).isZero();
        assertThat(text).hasContent("ABC\nC?B\nBCA\n");
    }

    @Test
    void aFailedConversionLeavesTheTargetUnchanged() throws IOException {
        Path target = Files.writeString(folder.resolve("kept.board"), "old");
        assertThat(CommandResult.of("3 3\n1 2", "convert", "match3", "-o", target)
                        .exit())
                .isEqualTo(2);
        assertThat(target).hasContent("old");
    }

    @Test
    void onlyMessagesChangeWithTheLanguage() {
        CommandResult english = CommandResult.of("4 0 1", "solve", "tromino");
        Language.setCurrent(Language.of("zh_HK.UTF-8"));
        try {
            assertThat(CommandResult.of("4 0 1", "solve", "tromino")).isEqualTo(english);
            assertThat(CommandResult.of("6 0 0", "analyze", "tromino", "--json").out())
                    .contains("\"tileable\":false,\"reason\":\"每塊骨牌");
        } finally {
            Language.setCurrent(Language.ENGLISH);
        }
    }

    @Test
    void completionKnowsTheCommandsAndTheirOptions() {
        assertThat(CommandResult.of("", "completion").out()).contains("stress", "--moves-per-figure");
    }

    @Test
    void aFlagWithTheValueFalseIsOff() {
        String board = "2 3\n1 2 3\n4 4 4\n";
        for (String off : List.of("--cascade=false", "--no-cascade")) {
            assertThat(CommandResult.of(board, "solve", "match3", off).out()).isEqualTo("1 2 3\n0 0 0\n");
        }
        for (String on : List.of("--cascade", "--cascade=true", "--no-cascade=false")) {
            assertThat(CommandResult.of(board, "solve", "match3", on).out()).isEqualTo("0 0 0\n1 2 3\n");
        }
    }

    @Test
    void aBadTimeLimitIsReportedOnceForSeveralInputs(@TempDir Path pictures) throws IOException {
        Path input = Files.writeString(pictures.resolve("in.txt"), "2 0 0");
        CommandResult result =
                CommandResult.of("", "render", "tromino", input, input, "-o", pictures, "--time-limit", 0);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).containsOnlyOnce("--time-limit");
    }
}
