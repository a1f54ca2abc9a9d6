package boardbench;

import boardbench.cli.Cli;
import boardbench.cli.Terminal;
import boardbench.document.Example;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** Solves an example of each puzzle. The launcher runs it once, to archive the classes that a command needs. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        for (Puzzle<?> puzzle : Puzzles.ALL) {
            InputStream example =
                    new ByteArrayInputStream(Example.of(puzzle).get(0).bytes());
            new Cli(Puzzles.ALL, new Terminal(example, nowhere, nowhere, false)).run("solve", puzzle.id());
        }
        new Cli(Puzzles.ALL, new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false))
                .run("solve", "--help");
    }
}
