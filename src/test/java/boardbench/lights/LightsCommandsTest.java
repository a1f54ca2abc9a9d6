package boardbench.lights;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boardbench.cli.Cli;
import boardbench.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands on a puzzle that has only the required parts. */
class LightsCommandsTest {
    private static final String BOARD = "2 3\n1 1 0\n0 0 1\n";

    @TempDir
    Path folder;

    /** The exit code, and then everything that was printed. */
    private static String run(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, out, false);
        int exit = new Cli(List.of(new LightsPuzzle()), terminal)
                .run(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return exit + ": " + out.toString(UTF_8);
    }

    @Test
    void itIsSolved() {
        assertThat(run(BOARD, "solve", "lights")).isEqualTo("0: 2\n1\n");
        assertThat(run("1 1 7", "solve", "lights")).startsWith("2: ").contains("a light");
    }

    @Test
    void itIsSavedAndOpenedAgain() {
        Path file = folder.resolve("a.board");
        assertThat(run(BOARD + "1 1 0", "convert", "lights", "-o", file)).isEqualTo("0: ");
        assertThat(file).content(UTF_8).contains("puzzle lights", BOARD);
        assertThat(run("", "solve", file)).isEqualTo("0: 2\n1\n0\n");
    }

    @Test
    void itIsRendered() throws IOException {
        Path file = folder.resolve("a.svg");
        assertThat(run(BOARD, "render", "lights", "-o", file, "--step", 1, "--captions"))
                .isEqualTo("0: ");
        String svg = Files.readString(file);
        assertThat(svg).contains("Row 1 has 2 on.");
        assertThat(Pattern.compile("(?i)#F5A623").matcher(svg).results()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "analyze lights",
                "generate lights",
                "generate lights --tests x",
                "check lights - x",
                "stress lights x.py",
                "test lights x.py"
            })
    void aCommandThatNeedsAnOptionalPartSaysSo(String command) {
        String[] words = command.split(" ", -1);
        assertThat(run(BOARD, (Object[]) words)).startsWith("2: ").contains(words[0] + " is not available for lights");
    }

    @Test
    void itHasNoWorksheet() {
        Path file = folder.resolve("a.pdf");
        assertThat(run(BOARD, "render", "lights", "-o", file, "--layout", "worksheet"))
                .startsWith("2: ")
                .contains("Lights has no worksheets");
        assertThat(file).doesNotExist();
    }
}
