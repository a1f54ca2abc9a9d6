package boardbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CommandStartTest {
    /** A module names its editor, so only a real run shows that this loads nothing of the window. */
    @Test
    void aCommandLoadsNoJavaFx() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "solve",
                        "go",
                        "assets/examples/go/sample1.txt",
                        "--format",
                        "plain")
                .redirectErrorStream(true)
                .start();
        String loaded = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isZero();
        assertThat(loaded.lines())
                .anyMatch(line -> line.contains(" boardbench.latin.LatinPuzzle "))
                .noneMatch(line -> line.contains(" javafx."));
    }
}
