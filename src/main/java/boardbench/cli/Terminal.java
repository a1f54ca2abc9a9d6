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
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/**
 * The three standard streams. All output is UTF-8 with {@code \n} line ends.
 *
 * @param interactive whether standard error is a terminal
 */
public record Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    private static final String ERASE_LINE = "\r\033[K";

    /**
     * The streams of this process. Java cannot tell whether standard error is a terminal, so the launcher passes that
     * in a system property. Without the property, {@code System.console()} is the best guess, except from Java 22 on,
     * where it can exist even if the streams are redirected.
     */
    @SuppressWarnings("SystemConsoleNull")
    public static Terminal standard() {
        String terminal = System.getProperty("boardbench.terminal");
        return new Terminal(
                System.in,
                ConsoleOutputStream.wrapIfConsole(
                        new FileOutputStream(FileDescriptor.out), "stdout", System.getProperties()),
                ConsoleOutputStream.wrapIfConsole(
                        new FileOutputStream(FileDescriptor.err), "stderr", System.getProperties()),
                terminal == null
                        ? System.console() != null && Runtime.version().feature() < 22
                        : terminal.equals("true"));
    }

    /** Writes a warning, a reason or an error. */
    public void printError(Message message) {
        showProgress("");
        new PrintStream(err, true, UTF_8).print(Messages.format("cli.says", message) + "\n");
    }

    void printWarning(Message warning) {
        printError(Message.of("cli.warning", warning));
    }

    /** Replaces the text of the progress line. An empty string erases it. */
    void showProgress(String line) {
        if (interactive) {
            new PrintStream(err, true, UTF_8).print(ERASE_LINE + line);
        }
    }

    /** Writes results. */
    void print(FieldWriter.Content content) throws CommandException {
        print(FieldWriter.Separator.SPACE, content);
    }

    void print(FieldWriter.Separator separator, FieldWriter.Content content) throws CommandException {
        try {
            FieldWriter.write(out, separator, content);
        } catch (IOException e) {
            // A reader such as "head" has closed the pipe, which is not an error.
            if (isBrokenPipe(e)) {
                throw CommandException.brokenPipe();
            }
            throw new CommandException("cli.output", IoErrorMessages.of(e));
        }
    }

    /**
     * Java reports a closed pipe only through the system's message, which depends on the locale. So this breaks a pipe of
     * its own, and compares the messages.
     */
    private static boolean isBrokenPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException brokenPipe) {
            return brokenPipe.getMessage() != null && brokenPipe.getMessage().equals(failure.getMessage());
        }
    }

    void print(Message line) throws CommandException {
        showProgress("");
        print(writer -> writer.field(Messages.format(line)).endLine());
    }

    /** Writes buffered output: first the results to standard output, then the errors to standard error. */
    void printBuffered(ByteArrayOutputStream results, ByteArrayOutputStream errors) throws CommandException {
        showProgress("");
        print(writer -> writer.bytes(results.toByteArray(), results.size()));
        if (errors.size() > 0) {
            new PrintStream(err, true, UTF_8).print(errors.toString(UTF_8));
        }
    }
}
