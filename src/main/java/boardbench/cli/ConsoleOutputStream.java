package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Properties;

/** Converts the program's UTF-8 output to the code page of a Windows console. Files and pipes always get UTF-8. */
final class ConsoleOutputStream extends OutputStream {
    private final OutputStream console;
    private final Charset charset;
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** The first bytes of a character whose other bytes have not been written yet. */
    private ByteBuffer incomplete = ByteBuffer.allocate(0);

    private ConsoleOutputStream(OutputStream console, Charset charset) {
        this.console = console;
        this.charset = charset;
    }

    /**
     * Wraps a standard stream if it is a Windows console, and otherwise returns it unchanged.
     *
     * <p>Before version 19, Java sets {@code sun.stdout.encoding} only for a console. Later versions always set
     * {@code stdout.encoding}: to the console's code page, or else to exactly the value of {@code native.encoding}. The
     * two are spelled differently even for the same charset, as {@code ms936} and {@code GBK} are.
     *
     * @param name {@code stdout} or {@code stderr}
     */
    static OutputStream wrapIfConsole(OutputStream stream, String name, Properties system) {
        String encoding = system.getProperty("sun." + name + ".encoding", system.getProperty(name + ".encoding"));
        boolean isConsole = system.getProperty("os.name", "").startsWith("Windows")
                && encoding != null
                && !encoding.equals(system.getProperty("native.encoding"));
        return isConsole && Charset.isSupported(encoding)
                ? new ConsoleOutputStream(stream, Charset.forName(encoding))
                : stream;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        ByteBuffer in = ByteBuffer.allocate(incomplete.remaining() + length)
                .put(incomplete)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(in.remaining());
        decoder.decode(in, text, false);
        incomplete = in;
        console.write(text.flip().toString().getBytes(charset));
    }

    @Override
    public void flush() throws IOException {
        console.flush();
    }
}
