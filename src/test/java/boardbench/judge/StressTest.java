package boardbench.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Puzzles;
import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.document.Reader;
import boardbench.match3.Match3;
import boardbench.match3.Tiles;
import boardbench.puzzle.Format;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs real programs. They are shell and awk scripts, which start in a few milliseconds. */
@org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
class StressTest {
    private static final Path STUDENT =
            Path.of("src/test/resources/boardbench/judge/match3.awk").toAbsolutePath();

    @TempDir
    Path folder;

    private <B> Stress.Report<B> test(Puzzle<B> puzzle, Duration limit, String... words)
            throws IOException, BadInputException {
        return new Stress<>(
                        puzzle,
                        puzzle.plain(),
                        new Stress.Plan(new Program(List.of(words), folder), 1, 200, limit, false))
                .run(Budget.unlimited());
    }

    private String faults(String script) throws IOException, BadInputException {
        Trial<Tiles> failure = test(
                        new Match3(),
                        script.startsWith("sleep") ? Duration.ofMillis(200) : Budget.USUAL,
                        "sh",
                        "-c",
                        script)
                .failure();
        return Words.of(failure.faults().get(0)) + failure.run().errors();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows_first",
                "negation",
                "in_place",
                "row_end",
                "column_end",
                "row_bound",
                "column_bound",
                "carry",
                "group",
                "neighbours",
                "no_reset",
                "first_only",
                "up_to_five"
            })
    void aKnownMistakeIsFoundShrunkAndNamed(String mistake) throws IOException, BadInputException {
        Stress.Report<Tiles> report =
                test(new Match3(), Budget.USUAL, "awk", "-v", "bug=" + mistake, "-f", STUDENT.toString());
        Tiles smallest = report.failure().input().get(0);
        assertThat(smallest.rows() * smallest.columns()).isLessThanOrEqualTo(9);
        assertThat(report.mistakes()).containsExactly(Message.of("match3.slip." + mistake));
    }

    @Test
    void aRightProgramPasses() throws IOException, BadInputException {
        assertThat(test(new Match3(), Budget.USUAL, "awk", "-f", STUDENT.toString()))
                .isEqualTo(new Stress.Report<Tiles>(200, null, true, List.of(), List.of()));
    }

    @Test
    void aPassKeepsWhatAStricterJudgeWouldMind() throws IOException, BadInputException {
        Stress.Report<Tiles> report = test(
                new Match3(), Budget.USUAL, "sh", "-c", "echo Size:; awk -f \"$0\" | tr -d ' '", STUDENT.toString());
        assertThat(report.failure()).isNull();
        assertThat(report.remarks().stream().map(Words::of))
                .satisfiesExactly(
                        spacing -> assertThat(spacing).contains("run together"),
                        prompt -> assertThat(prompt).contains("begins with a prompt"));
    }

    @Test
    void eachWayOfBreakingHasItsOwnVerdict() throws IOException, BadInputException {
        assertThat(faults("echo oh no >&2; exit 3")).contains("exit code 3", "oh no");
        assertThat(faults("kill -SEGV $$")).contains("SIGSEGV");
        assertThat(faults("sleep 600")).contains("still running");
        assertThat(faults("yes")).contains("without end");
        assertThatThrownBy(() -> test(new Match3(), Budget.USUAL, "./no-such-program"))
                .hasMessage("judge.cannotStart");
        Files.writeString(folder.resolve("mine.cpp"), "int main() {}");
        assertThatThrownBy(() -> test(new Match3(), Budget.USUAL, "mine.cpp")).hasMessage("judge.cannotStart.file");
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void childrenThatAreLeftBehindAreEnded() throws IOException, BadInputException {
        assertThat(faults("(sleep 600 & echo $! >> pids)")).contains("leaves other processes");
        assertThat(Files.readAllLines(folder.resolve("pids")))
                .isNotEmpty()
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(child -> child.info().command())
                        .isEmpty());
    }

    @Test
    void aTypedCommandIsSplitWithoutAShell() throws BadInputException {
        assertThat(Program.parse("\"C:\\My Files\\a.exe\" x\"y z\" $HOME;rm", folder)
                        .words())
                .containsExactly("C:\\My Files\\a.exe", "xy z", "$HOME;rm");
        assertThatThrownBy(() -> Program.parse("a \"b", folder)).hasMessage("judge.command.quote");
    }

    static Stream<Puzzle<?>> puzzles() {
        return Puzzles.ALL.stream();
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    <B> void everyCaseCanBeReadAndItsOwnAnswerIsRight(Puzzle<B> puzzle) throws BadInputException {
        for (Format<B> format : puzzle.formats()) {
            for (List<B> input :
                    puzzle.judge().cases(format, new Random(1)).limit(28).toList()) {
                for (List<B> boards : Stream.concat(
                                Stream.of(input),
                                puzzle.judge().simpler(input, format).limit(3))
                        .toList()) {
                    assertThat(new Reader<>(puzzle, format)
                                    .read(Text.of(Sink.text(Sink.Separator.SPACE, out -> format.write(boards, out))))
                                    .boards())
                            .isEqualTo(boards);
                    String answer = Sink.text(Sink.Separator.SPACE, Judge.answers(boards, format, Budget.unlimited()));
                    assertThat(Ruling.on(answer, boards, puzzle, format, true, Budget.unlimited()))
                            .returns(true, Ruling::isRight)
                            .returns(List.of(), Ruling::remarks);
                }
            }
        }
    }
}
