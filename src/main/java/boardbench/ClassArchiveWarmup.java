package boardbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.cli.Cli;
import boardbench.cli.Terminal;
import boardbench.document.Example;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Makes the JVM load the classes that belong in a class-data sharing archive, with which the program starts faster. The
 * launcher runs this for the commands. The Debian package also passes its jar, to add the window's classes: it is
 * installed without a display, and so cannot open a real window.
 *
 * <p>Usage: {@code ClassArchiveWarmup GO_EXAMPLE [JAR]}
 */
public final class ClassArchiveWarmup {
    private static final Pattern WINDOW_CLASS =
            Pattern.compile("(boardbench|javafx|atlantafx|com/sun|(impl/)?org/controlsfx/(control|skin))/.*\\.class");

    private ClassArchiveWarmup() {}

    public static void main(String[] arguments) throws IOException {
        byte[] noInput = new byte[0];
        // Read a real file and a real folder, so that the classes for file access are loaded too.
        run(noInput, "solve", "go", arguments[0]);
        run(noInput, "analyze", "go", new File(arguments[0]).getParent(), "--json");
        for (Puzzle<?> puzzle : Puzzles.ALL) {
            byte[] example = Example.of(puzzle).get(0).bytes();
            run(example, "solve", puzzle.id());
            run(example, "analyze", puzzle.id(), "--json");
        }
        run("32 0 0".getBytes(UTF_8), "solve", "tromino");
        run("256 0 0".getBytes(UTF_8), "solve", "tromino");
        load("boardbench/Main.class");
        Terminal.standard();
        run(noInput, "solve", "--help");
        if (arguments.length > 1) {
            loadWindowClasses(arguments[1]);
        }
    }

    private static void loadWindowClasses(String jar) throws IOException {
        try (ZipFile entries = new ZipFile(jar)) {
            entries.stream()
                    .map(ZipEntry::getName)
                    .filter(WINDOW_CLASS.asMatchPredicate())
                    .forEach(ClassArchiveWarmup::load);
        }
    }

    private static void load(String entryName) {
        try {
            Class.forName(entryName.replace(".class", "").replace('/', '.'), false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | LinkageError otherPlatform) {
            // The jar also holds classes for Windows and macOS, which the window does not need here.
        }
    }

    private static void run(byte[] input, String... command) {
        OutputStream discarded = OutputStream.nullOutputStream();
        new Cli(Puzzles.ALL, new Terminal(new ByteArrayInputStream(input), discarded, discarded, false)).run(command);
    }
}
