package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.board.Message;
import boardbench.board.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The three standard streams. All that is written to them is UTF-8 with {@code \n} line ends. */
public record Terminal(InputStream in, OutputStream out, OutputStream err) {
    public static Terminal standard() {
        return new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
    }

    /** Writes a warning, a reason or an error. */
    public void tell(Message message) {
        new PrintStream(err, true, UTF_8).print(Words.of("cli.says", message) + "\n");
    }
}
