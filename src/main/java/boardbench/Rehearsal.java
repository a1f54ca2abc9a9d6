package boardbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.cli.Cli;
import boardbench.cli.Terminal;
import boardbench.document.Example;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;

/** Solves an example of each puzzle. The launcher runs it once, to archive the classes that a command needs. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        // Reading any real file brings in the classes for that.
        new Cli(Puzzles.ALL, new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false))
                .run("solve", "go", arguments[0]);
        new Cli(Puzzles.ALL, new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false))
                .run("analyze", "go", new File(arguments[0]).getParent(), "--json");
        for (Puzzle<?> puzzle : Puzzles.ALL) {
            InputStream example =
                    new ByteArrayInputStream(Example.of(puzzle).get(0).bytes());
            new Cli(Puzzles.ALL, new Terminal(example, nowhere, nowhere, false)).run("solve", puzzle.id());
            example = new ByteArrayInputStream(Example.of(puzzle).get(0).bytes());
            new Cli(Puzzles.ALL, new Terminal(example, nowhere, nowhere, false)).run("analyze", puzzle.id(), "--json");
        }
        InputStream large = new ByteArrayInputStream("32 0 0".getBytes(UTF_8));
        new Cli(Puzzles.ALL, new Terminal(large, nowhere, nowhere, false)).run("solve", "tromino");
        new Cli(Puzzles.ALL, new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false))
                .run("solve", "--help");
    }
}
