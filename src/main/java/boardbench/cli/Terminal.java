package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.IoErrorMessages;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.text.FieldWriter;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The three standard streams. All that is written to them is UTF-8 with {@code \n} line ends.
 *
 * @param interactive whether a person is watching standard error
 */
public record Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    private static final String ERASE_LINE = "\r\033[K";

    /**
     * Java cannot tell whether standard error is a terminal, so the launcher says. Without it the other two streams are
     * the best guess, until Java 22, which always has a console.
     */
    @SuppressWarnings("SystemConsoleNull")
    public static Terminal standard() {
        String terminal = System.getProperty("boardbench.terminal");
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                terminal == null
                        ? System.console() != null && Runtime.version().feature() < 22
                        : terminal.equals("true"));
    }

    /** Writes a warning, a reason or an error. */
    public void printError(Message message) {
        showProgress("");
        new PrintStream(err, true, UTF_8).print(Messages.format("cli.says", message) + "\n");
    }

    /** Replaces the line of progress. */
    void showProgress(String line) {
        if (interactive) {
            new PrintStream(err, true, UTF_8).print(ERASE_LINE + line);
        }
    }

    /** Writes results. */
    void print(FieldWriter.Content content) throws CommandException {
        try {
            FieldWriter.write(out, FieldWriter.Separator.SPACE, content);
        } catch (IOException e) {
            // A reader such as "head" has seen enough, which is no fault.
            if (String.valueOf(e.getMessage()).contains("Broken pipe")) {
                throw CommandException.brokenPipe();
            }
            throw new CommandException("cli.output", IoErrorMessages.of(e));
        }
    }

    void print(Message line) throws CommandException {
        showProgress("");
        print(writer -> writer.field(Messages.format(line)).endLine());
    }

    /** Writes what was gathered for the two streams, the results first. */
    void printBuffered(ByteArrayOutputStream results, ByteArrayOutputStream errors) throws CommandException {
        showProgress("");
        print(writer -> writer.bytes(results.toByteArray(), results.size()));
        if (errors.size() > 0) {
            new PrintStream(err, true, UTF_8).print(errors.toString(UTF_8));
        }
    }
}
