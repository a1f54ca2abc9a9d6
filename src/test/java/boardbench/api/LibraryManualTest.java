package boardbench.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.TaskMonitor;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sat4j.specs.ISolver;

/** Compiles the examples in docs/library.md, and runs them in a class loader without JavaFX. */
class LibraryManualTest {
    @Test
    void everyExamplePrintsWhatItsCommentsSay(@TempDir Path folder) throws Exception {
        List<String> examples = Pattern.compile("(?s)```java\\R(.*?)```")
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(examples).hasSizeGreaterThanOrEqualTo(4);
        String body = examples.stream()
                .map(example -> "{" + example.replace("System.out", "out") + "}")
                .collect(Collectors.joining());
        Path source = Files.writeString(folder.resolve("Examples.java"), """
                import boardbench.api.Boardbench; import java.time.Duration; import java.util.*;
                public class Examples { public static void run(java.io.PrintStream out) throws Exception { %s } }
                """.formatted(body));
        List<Class<?>> needed =
                List.of(Boardbench.class, ISolver.class, org.mozilla.universalchardet.UniversalDetector.class);
        List<URL> path = new ArrayList<>(needed.stream()
                .map(each -> each.getProtectionDomain().getCodeSource().getLocation())
                .toList());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                Path.of(path.get(0).toURI()).toString(),
                                source.toString()))
                .isZero();
        path.add(folder.toUri().toURL());
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass("javafx.scene.Node")).isInstanceOf(ClassNotFoundException.class);
            loader.loadClass("Examples")
                    .getMethod("run", PrintStream.class)
                    .invoke(null, new PrintStream(printed, true, UTF_8));
        }
        assertThat(printed.toString(UTF_8).lines())
                .containsExactlyElementsOf(Pattern.compile("// (.*)")
                        .matcher(body)
                        .results()
                        .map(comment -> comment.group(1))
                        .toList());
    }

    @Test
    void aBadInputNamesItsCauseAndNoAnswerIsEmpty() throws TimeoutException {
        assertThatThrownBy(() -> Boardbench.repeats("1\n20 1"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> Boardbench.eliminate(new int[][] {{1, 2}, {1}}))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(Boardbench.complete(new int[][] {{1, 0}, {0, 2}}, TaskMonitor.DEFAULT_TIME_LIMIT))
                .isEmpty();
        assertThat(Boardbench.solve("tromino", "plain", "6 0 0", TaskMonitor.DEFAULT_TIME_LIMIT))
                .isEmpty();
    }

    @Test
    void theTimeLimitMayBeForever() throws TimeoutException {
        assertThat(Boardbench.solve("tromino", "plain", "2 0 0", ChronoUnit.FOREVER.getDuration()))
                .contains("0 1\n1 1\n");
    }
}
