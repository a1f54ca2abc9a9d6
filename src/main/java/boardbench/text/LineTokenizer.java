package boardbench.text;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import java.util.Arrays;

/**
 * Splits a line into fields. White space always separates fields. A comma, semicolon or tab also ends a spreadsheet
 * cell, so that the fields after an empty cell keep their column.
 */
final class LineTokenizer {
    /** No valid input has this many fields on a line, not even a file of Go records that has lost its line breaks. */
    static final int MAX_FIELDS = 1 << 22;

    private final char[] chars;
    private int length;
    private int[] fields = new int[4 * TokenizedLine.INTS_PER_FIELD];
    private int size;

    private LineTokenizer(String content, int from, int to) {
        chars = new char[to - from];
        content.getChars(from, to, chars, 0);
        for (char c : chars) {
            // Fast path for ordinary ASCII characters, which need no conversion.
            if (c >= ' ' && c < '|') {
                chars[length++] = c;
            } else if (!isInvisible(c)) {
                chars[length++] = toAscii(c);
            }
        }
    }

    static TokenizedLine tokenize(String content, int from, int to, int number) throws BadInputException {
        return new LineTokenizer(content, from, to).toLine(number);
    }

    static BadInputException tooManyFields(int lineNumber) {
        return new BadInputException(new InputProblem(Message.of("core.read.longLine", MAX_FIELDS), lineNumber, 0));
    }

    private TokenizedLine toLine(int number) throws BadInputException {
        char delimiter = detectDelimiter();
        boolean quoted = false;
        boolean cellHasSeveralFields = false;
        boolean cellFilled = false;
        int cell = 0;
        int at = 0;
        while (at < length) {
            char c = chars[at];
            if (!isSeparator(c)) {
                if (size == MAX_FIELDS) {
                    throw tooManyFields(number);
                }
                int end = endOfField(at, quoted || delimiter != ',');
                addField(at, end, cell);
                cellHasSeveralFields |= cellFilled;
                cellFilled = true;
                at = end;
                continue;
            }
            if (c == '"') {
                quoted = !quoted;
            } else if (c == delimiter && !quoted) {
                cell++;
                cellFilled = false;
            }
            at++;
        }
        TokenizedLine line = new TokenizedLine(
                number, chars, length, fields, size, cellHasSeveralFields || cell == 0 ? 0 : cell + 1, 0);
        if (cellHasSeveralFields && delimiter == ',') {
            rejectGroupedDigits(line);
        }
        return line;
    }

    /**
     * Finds the end of the field that begins at {@code start}. With {@code decimalCommas}, a comma between two digits
     * is part of the field, because much of Europe writes 3.0 as {@code 3,0}.
     */
    private int endOfField(int start, boolean decimalCommas) {
        int end = start + 1;
        while (end < length && (!isSeparator(chars[end]) || (decimalCommas && isCommaInNumber(end)))) {
            end++;
        }
        return end;
    }

    /**
     * Rejects a line such as {@code 1,024 5 2}, where the comma may be a thousands separator or separate two numbers.
     */
    private void rejectGroupedDigits(TokenizedLine line) throws BadInputException {
        for (int i = 1; i < size; i++) {
            int start = fields[i * TokenizedLine.INTS_PER_FIELD];
            if (isCommaInNumber(start - 1) && line.text(i).length() == 3) {
                String before = line.text(i - 1);
                throw line.error(i - 1, Message.of("core.read.grouped", before, line.text(i)));
            }
        }
    }

    /**
     * Chooses the line's cell delimiter: a semicolon if there is one, otherwise a comma, otherwise a tab. In a line with
     * tabs between its fields, commas that all stand between digits are decimal commas.
     */
    private char detectDelimiter() {
        int first = 0;
        int last = length - 1;
        while (first < length && chars[first] <= ' ') {
            first++;
        }
        while (last > first && chars[last] <= ' ') {
            last--;
        }
        boolean comma = false;
        boolean commaOutsideNumber = false;
        boolean innerTab = false;
        for (int i = first; i <= last; i++) {
            char c = chars[i];
            if (c == ';') {
                return ';';
            } else if (c == ',') {
                comma = true;
                commaOutsideNumber |= !isCommaInNumber(i);
            } else if (c == '\t') {
                innerTab = true;
            }
        }
        return commaOutsideNumber || (comma && !innerTab) ? ',' : '\t';
    }

    private boolean isCommaInNumber(int at) {
        return chars[at] == ',' && at > 0 && at + 1 < length && isDigit(chars[at - 1]) && isDigit(chars[at + 1]);
    }

    private void addField(int start, int end, int cell) {
        int at = size++ * TokenizedLine.INTS_PER_FIELD;
        if (at == fields.length) {
            fields = Arrays.copyOf(fields, 2 * at);
        }
        fields[at] = start;
        fields[at + 1] = end;
        fields[at + 2] = cell;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isSeparator(char c) {
        return c == ' ' || c == ',' || c == '\t' || c == ';' || c == '"' || c == '\'';
    }

    /**
     * Whether a character is ignored: a byte-order mark, a zero-width or direction mark, or the DOS end-of-file mark.
     */
    static boolean isInvisible(char c) {
        return c == 0x1A || Character.getType(c) == Character.FORMAT;
    }

    /**
     * Maps full-width and typographic characters to ASCII. A vertical bar becomes a space, so that Markdown tables can
     * be read.
     */
    static char toAscii(char c) {
        if (c >= '！' && c <= '～') {
            return (char) (c - '！' + '!');
        }
        return switch (c) {
            case '|', '\f', 0x0B -> ' ';
            case '、' -> ',';
            case '。' -> '.';
            case '“', '”' -> '"';
            case '‘', '’' -> '\'';
            case '−' -> '-';
            default -> Character.isSpaceChar(c) ? ' ' : c;
        };
    }
}
