package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Puzzles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchCommandsTest {
    @TempDir
    Path folder;

    private static CommandResult run(String input, String arguments) {
        return CommandResult.of(input, (Object[]) arguments.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "match3, plain, 5x4",
        "match3, leetcode, 4",
        "latin, plain, 5",
        "latin, codeforces, 4",
        "tromino, plain, 4",
        "tromino, plain, 2x3",
        "tromino, luogu, 4"
    })
    void everyCommandReadsAGeneratedBatch(String puzzle, String format, String size) throws IOException {
        String generate = "generate " + puzzle + " --format " + format + " --size " + size + " --seed 1 --number 3";
        String batch = run("", generate).out();
        String options = " --format " + format;
        String answers = Stream.of(batch.split("\n\n"))
                .map(board -> run(board, "solve " + puzzle + options).out())
                .collect(Collectors.joining());
        assertThat(run(batch, "solve " + puzzle + options)).isEqualTo(new CommandResult(0, answers, ""));

        Path input = Files.writeString(folder.resolve("in.txt"), batch);
        assertThat(CommandResult.of(answers, "check", puzzle, input, "-", "--strict", "--format", format)
                        .exit())
                .isZero();
        CommandResult wrong = CommandResult.of(
                answers.replaceFirst("\\d(\\D*)$", "99$1"), "check", puzzle, input, "-", "--format", format);
        assertThat(wrong.exit()).isEqualTo(1);
        assertThat(wrong.out()).containsIgnoringCase("board 3");

        for (String suffix : List.of("board", "txt", "csv")) {
            Path file = folder.resolve("out." + suffix);
            assertThat(CommandResult.of(
                            "",
                            Stream.concat(Stream.of(generate.split(" ")), Stream.of("-o", file))
                                    .toArray()))
                    .isEqualTo(new CommandResult(0, "", ""));
            assertThat(CommandResult.of("", "solve", puzzle, file, "--format", format)
                            .out())
                    .isEqualTo(answers);
        }
    }

    @Test
    void twoRectanglesAreNotWrittenLikeOneBoard() {
        assertThat(run("", "generate tromino --size 2x3 --number 2").out()).isEqualTo("2 x 3\n\n2 x 3\n");
    }

    @Test
    void aBoardIsNotMistakenForABatchOfAnotherPuzzle() {
        assertThat(run("4 1 1\n8 2 2\n8 3 3", "solve -")).isEqualTo(new CommandResult(0, "4 1 1\n8 2 2\n8 3 3\n", ""));
    }

    @Test
    void codeforcesAloneGivesTheJudgesQuestions() {
        String questions =
                run("", "generate latin --format codeforces --number 4").out();
        assertThat(questions).matches("4\n([ABC?]{3}\n){12}");
        assertThat(run(questions, "solve latin").out()).matches("([ABC]\n){4}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1 1 | solve match3 --refill-seed 3             | --refill-seed has no effect without --refill
            1 2 1 | solve match3 --refill --no-cascade       | --cascade has no effect together with --refill
            4 0 1 | analyze tromino --width 3                | --width has no effect
            1 1 1 1 1 | analyze - --count                    | --count has no effect
            ''    | generate latin --full --difficulty hard  | --difficulty has no effect together with --full
            ''    | generate match3 --cascade                | --cascade has no effect
            ''    | generate tromino --charset GBK           | --charset has no effect
            """)
    void anOptionWithoutEffectGetsAWarning(String input, String arguments, String warning) {
        CommandResult result = run(input, arguments);
        assertThat(result.exit()).isZero();
        assertThat(result.err()).contains(warning).hasLineCount(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aClosedPipeIsNoError() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
            Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err, false);
            assertThat(new Cli(Puzzles.ALL, terminal).run("generate", "match3")).isZero();
        }
        assertThat(err.size()).isZero();
    }
}
