package boardbench.process.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;

/** A value in the output of gdb's machine interface: a string, or a tuple or list of values that may have names. */
record MiValue(String name, String text, List<MiValue> children) {
    private static final MiValue MISSING = new MiValue("", "", List.of());

    /** Parses a record such as {@code ^done,value="1"}. Its text is the part before the first comma. */
    static MiValue parse(String line) {
        int comma = line.indexOf(',');
        return comma < 0
                ? new MiValue("", line, List.of())
                : new MiValue("", line.substring(0, comma), values(CharBuffer.wrap(line, comma, line.length())));
    }

    private static List<MiValue> values(CharBuffer rest) {
        List<MiValue> values = new ArrayList<>();
        StringBuilder name = new StringBuilder();
        while (rest.hasRemaining()) {
            char next = rest.get();
            switch (next) {
                case '}', ']' -> {
                    return values;
                }
                case '{', '[' -> values.add(new MiValue(name.toString(), "", values(rest)));
                case '"' -> values.add(new MiValue(name.toString(), string(rest), List.of()));
                case ',' -> name.setLength(0);
                case '=' -> {}
                default -> name.append(next);
            }
        }
        return values;
    }

    /** Reads a C string whose opening quote has been read. Each character of the buffer stands for one byte. */
    static String string(CharBuffer rest) {
        StringBuilder bytes = new StringBuilder();
        while (rest.hasRemaining()) {
            char next = rest.get();
            if (next == '"') {
                break;
            }
            if (next == '\\' && rest.hasRemaining()) {
                next = rest.get();
                if (Character.isDigit(next) && rest.remaining() >= 2) {
                    next = (char) (64 * (next - '0') + 8 * (rest.get() - '0') + (rest.get() - '0'));
                } else if (next == 'n') {
                    next = '\n';
                }
            }
            bytes.append(next);
        }
        return new String(bytes.toString().getBytes(ISO_8859_1), UTF_8);
    }

    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** The child with a name, or an empty value if there is none. */
    MiValue get(String key) {
        for (MiValue child : children) {
            if (child.name.equals(key)) {
                return child;
            }
        }
        return MISSING;
    }

    String text(String key) {
        return get(key).text;
    }

    boolean isError() {
        return text.equals("^error");
    }
}
