package boardbench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Writes rows of fields to a stream as UTF-8. The buffer is bounded, because an answer can be gigabytes long. */
public final class FieldWriter {
    private static final int MAX_BUFFER_SIZE = 1 << 16;
    private static final int MAX_NUMBER_LENGTH = 12;

    private final OutputStream out;
    private final Separator separator;
    private byte[] buffer = new byte[MAX_BUFFER_SIZE / 16];
    private int size;
    private boolean midLine;

    /** The character between the fields of a row. */
    public enum Separator {
        SPACE(' '),
        TAB('\t'),
        COMMA(',');

        private final byte code;

        Separator(char code) {
            this.code = (byte) code;
        }
    }

    /** Content that can write itself to a {@link FieldWriter}. */
    public interface Content {
        void writeTo(FieldWriter writer) throws IOException;
    }

    public FieldWriter(OutputStream out, Separator separator) {
        this.out = out;
        this.separator = separator;
    }

    /** Writes {@code content} to a stream and flushes the stream. */
    public static void write(OutputStream out, Separator separator, Content content) throws IOException {
        FieldWriter writer = new FieldWriter(out, separator);
        content.writeTo(writer);
        writer.flush();
    }

    /** Returns {@code content} as a string. Use this only for content that is known to fit in memory. */
    public static String writeToString(Separator separator, Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(bytes, separator, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(UTF_8);
    }

    public Separator separator() {
        return separator;
    }

    public FieldWriter field(int number) throws IOException {
        startField();
        long rest = Math.abs((long) number);
        if (number < 0) {
            buffer[size++] = '-';
        }
        int digits = 1;
        for (long power = 10; power <= rest; power *= 10) {
            digits++;
        }
        size += digits;
        for (int at = size - 1; at >= size - digits; at--) {
            buffer[at] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        return this;
    }

    public FieldWriter field(String text) throws IOException {
        startField();
        byte[] bytes = text.getBytes(UTF_8);
        return bytes(bytes, bytes.length);
    }

    /**
     * Writes a user's text as one field, in quotation marks unless it is a plain word. Between commas or tabs, text
     * that a spreadsheet would run as a formula also gets a leading apostrophe.
     */
    public FieldWriter textField(String text) throws IOException {
        if (!text.isEmpty()
                && Character.isLetter(text.charAt(0))
                && text.chars().allMatch(Character::isLetterOrDigit)) {
            return field(text);
        }
        return field(quote(separator == Separator.SPACE ? text : guardFormula(text)));
    }

    /** Puts text in quotation marks, as CSV does. */
    public static String quote(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }

    /** Undoes {@link #quote} for the text between the quotation marks. */
    public static String unquote(String text) {
        return text.replace("\"\"", "\"");
    }

    /** Puts an apostrophe before text that a spreadsheet would run as a formula. */
    public static String guardFormula(String text) {
        return isFormula(text) ? "'" + text : text;
    }

    /** Undoes {@link #textField} for the text between the quotation marks. */
    static String unescape(String text) {
        boolean guarded = text.startsWith("'") && isFormula(text.substring(1));
        return unquote(guarded ? text.substring(1) : text);
    }

    private static boolean isFormula(String text) {
        return !text.isEmpty() && "=+-@".indexOf(LineTokenizer.toAscii(text.charAt(0))) >= 0;
    }

    /** Writes the first {@code length} bytes unchanged, without adding a separator. */
    public FieldWriter bytes(byte[] bytes, int length) throws IOException {
        boolean direct = length > buffer.length / 2 || length > MAX_BUFFER_SIZE / 8;
        if (size > 0 && (direct || length > buffer.length - size)) {
            flushBuffer();
        }
        if (direct) {
            out.write(bytes, 0, length);
        } else {
            System.arraycopy(bytes, 0, buffer, size, length);
            size += length;
        }
        return this;
    }

    public void endLine() throws IOException {
        if (size == buffer.length) {
            flushBuffer();
        }
        buffer[size++] = '\n';
        midLine = false;
    }

    public void flush() throws IOException {
        flushBuffer();
        out.flush();
    }

    private void startField() throws IOException {
        if (size > buffer.length - MAX_NUMBER_LENGTH) {
            flushBuffer();
        }
        if (midLine) {
            buffer[size++] = separator.code;
        }
        midLine = true;
    }

    private void flushBuffer() throws IOException {
        int length = size;
        size = 0;
        out.write(buffer, 0, length);
        // Most outputs are a line or two, so the buffer starts small and grows only when it fills up.
        if (length > buffer.length / 2 && buffer.length < MAX_BUFFER_SIZE) {
            buffer = new byte[MAX_BUFFER_SIZE];
        }
    }
}
