package boardbench.text;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One input line, split into fields. Each field keeps its position for error messages, and may be empty. */
public final class TokenizedLine {
    /** The result of {@link #value} for a field that is not an integer. */
    public static final long NO_NUMBER = Long.MIN_VALUE;

    /** The {@code fields} array holds two numbers for each field: its start and its end. */
    static final int INTS_PER_FIELD = 2;

    private static final int MAX_QUOTED_LENGTH = 40;

    private final int lineNumber;
    private final char[] chars;
    private final int[] fields;
    private final int size;
    /** How many characters of the input line come before {@code chars}. */
    private final int indent;

    TokenizedLine(int lineNumber, char[] chars, int[] fields, int size, int indent) {
        this.indent = indent;
        this.lineNumber = lineNumber;
        this.chars = chars;
        this.fields = fields;
        this.size = size;
    }

    /** The line's number, from 1. */
    public int lineNumber() {
        return lineNumber;
    }

    /** How many fields there are. */
    public int size() {
        return size;
    }

    public String text(int field) {
        return new String(chars, start(field), length(field));
    }

    public int length(int field) {
        return fields[field * INTS_PER_FIELD + 1] - start(field);
    }

    public char charAt(int field, int offset) {
        return chars[start(field) + offset];
    }

    /** Whether a field is just the character {@code c}. */
    public boolean is(int field, char c) {
        return length(field) == 1 && charAt(field, 0) == c;
    }

    /** The fields from {@code from} up to, but not including, {@code to}. Those outside the line are empty. */
    public TokenizedLine slice(int from, int to) {
        int[] kept = new int[(to - from) * INTS_PER_FIELD];
        for (int i = 0; i < kept.length; i++) {
            int source = from * INTS_PER_FIELD + i;
            if (source >= 0) {
                kept[i] = source < size * INTS_PER_FIELD ? fields[source] : chars.length;
            }
        }
        return new TokenizedLine(lineNumber, chars, kept, to - from, indent);
    }

    public List<String> texts() {
        return IntStream.range(0, size).mapToObj(this::text).toList();
    }

    public boolean isNumber(int field) {
        return value(field) != NO_NUMBER;
    }

    /**
     * Parses a field as an integer, accepting forms such as {@code 3.0}. Returns {@link #NO_NUMBER} if it is not an
     * integer. A value that is too large for a {@code long} is clamped.
     */
    public long value(int field) {
        int start = start(field);
        int end = start + length(field);
        long value = start == end ? NO_NUMBER : 0;
        for (int at = start; at < end; at++) {
            int digit = chars[at] - '0';
            if (digit < 0 || digit > 9) {
                return LenientIntegers.parse(text(field));
            }
            value = value >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : value * 10 + digit;
        }
        return value;
    }

    /**
     * Parses a field as an integer from {@code min} to {@code max}, or throws.
     *
     * @param what describes the number for the error message, such as "a colour"
     */
    public int integer(int field, int min, int max, Message what) throws BadInputException {
        long value = field < size ? value(field) : NO_NUMBER;
        if (value < min || value > max) {
            throw expected(field, Message.of("core.read.range", what, min, max));
        }
        return (int) value;
    }

    /** Returns the element of {@code values} whose {@code word} equals the field, ignoring case, or throws. */
    public <T> T choice(int field, List<T> values, Function<T, String> word) throws BadInputException {
        for (T value : values) {
            if (word.apply(value).equalsIgnoreCase(text(field))) {
                return value;
            }
        }
        throw expected(
                field,
                Message.of(
                        "core.read.oneOf",
                        values.stream().map(word).map(TokenizedLine::quote).toList()));
    }

    /** Throws if the line has more than {@code count} fields. */
    public void requireEndAt(int count) throws BadInputException {
        if (size > count) {
            throw expected(count, Message.of("core.read.lineEnd"));
        }
    }

    /** Creates the exception "expected X, found Y" for a field. The index {@code size()} means the end of the line. */
    public BadInputException expected(int field, Message what) {
        Message found = field < size ? quote(text(field)) : Message.of("core.read.lineEnd");
        return error(field, Message.of("core.read.expected", what, found));
    }

    public BadInputException error(int field, Message message) {
        return new BadInputException(problem(field, 0, message));
    }

    /** Creates a problem that points at a character of a field. The index {@code size()} means the end of the line. */
    public InputProblem problem(int field, int offset, Message message) {
        int at = 0;
        if (field < size) {
            at = start(field);
        } else if (size > 0) {
            at = start(size - 1) + length(size - 1);
        }
        return new InputProblem(message, lineNumber, indent + at + offset + 1);
    }

    /** The whole line in quotation marks, for use in a message. */
    public Message toQuotedMessage() {
        return quote(toString());
    }

    /** Quotes user input for a message. Long text is shortened, and control characters are replaced. */
    public static Message quote(String text) {
        String shown = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "…" : text;
        return Message.of("core.quoted", shown.replace('\t', ' ').replaceAll("[\\p{Cc}\\p{Cs}]", "\uFFFD"));
    }

    private int start(int field) {
        return fields[field * INTS_PER_FIELD];
    }

    @Override
    public String toString() {
        return new String(chars).strip();
    }
}
