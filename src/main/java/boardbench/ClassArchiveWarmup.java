package boardbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.cli.Cli;
import boardbench.cli.Terminal;
import boardbench.document.Example;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.OutputStream;

/**
 * Runs a few typical commands so that the JVM loads their classes. The launcher runs this once to build the class-data
 * sharing archive, which makes later commands start faster.
 */
public final class ClassArchiveWarmup {
    private ClassArchiveWarmup() {}

    public static void main(String[] arguments) {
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
        run(noInput, "solve", "--help");
    }

    private static void run(byte[] input, String... command) {
        OutputStream discarded = OutputStream.nullOutputStream();
        new Cli(Puzzles.ALL, new Terminal(new ByteArrayInputStream(input), discarded, discarded, false)).run(command);
    }
}
