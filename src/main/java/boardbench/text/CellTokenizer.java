package boardbench.text;

import boardbench.core.BadInputException;
import java.util.Arrays;
import java.util.List;

/**
 * Splits a row of a table into cells. Unlike {@link LineTokenizer}, it makes exactly one field of each cell, even of an
 * empty cell or of one with several words, and it keeps the spelling of words.
 */
public final class CellTokenizer {
    /** In order of precedence. A row that has none of these is split at white space. */
    private static final String DELIMITERS = "\t|;,";

    private final String row;
    private final char[] chars;
    private int[] fields = new int[4 * TokenizedLine.INTS_PER_FIELD];
    private int size;

    private CellTokenizer(String row) {
        this.row = row;
        chars = row.toCharArray();
    }

    /** Splits a row that starts {@code indent} characters into the line with the given number. */
    static TokenizedLine tokenize(String row, int lineNumber, int indent) throws BadInputException {
        CellTokenizer tokenizer = new CellTokenizer(row);
        return tokenizer.split(tokenizer.detectDelimiter(), lineNumber, indent);
    }

    /** The cells of one line of CSV, without their quotation marks and the white space around them. */
    public static List<String> splitAtCommas(String row) throws BadInputException {
        return new CellTokenizer(row).split(',', 0, 0).texts();
    }

    private TokenizedLine split(char delimiter, int lineNumber, int indent) throws BadInputException {
        for (int at = 0; at <= row.length(); at++) {
            if (size == LineTokenizer.MAX_FIELDS) {
                throw LineTokenizer.tooManyFields(lineNumber);
            }
            at = readCell(at, delimiter);
        }
        TokenizedLine line = new TokenizedLine(lineNumber, chars, row.length(), fields, size, 0, indent);
        // The outer bars of a Markdown table enclose no cells.
        return delimiter == '|' && row.strip().matches("\\|.*\\|") ? line.slice(1, line.size() - 1) : line;
    }

    /** Whether a spreadsheet would run the text as a formula. */
    static boolean isFormula(String text) {
        return !text.isEmpty() && "=+-@".indexOf(LineTokenizer.toAscii(text.charAt(0))) >= 0;
    }

    /** Returns the index of the quotation mark that closes one at {@code start}, or {@code start} if there is none. */
    static int endOfQuotation(String text, int start) {
        char quote = LineTokenizer.toAscii(text.charAt(start));
        boolean opens =
                (quote == '"' || quote == '\'') && (start == 0 || !Character.isLetterOrDigit(text.charAt(start - 1)));
        for (int at = start + 1; opens && at < text.length() && text.charAt(at) != '\n'; at++) {
            if (LineTokenizer.toAscii(text.charAt(at)) != quote) {
                continue;
            }
            boolean last = at + 1 == text.length();
            if (!last && text.charAt(at + 1) == quote) {
                at++;
            } else {
                return last || !Character.isLetterOrDigit(text.charAt(at + 1)) ? at : start;
            }
        }
        return start;
    }

    private char detectDelimiter() {
        int best = DELIMITERS.length();
        for (int at = 0; at < row.length(); at = endOfQuotation(row, at) + 1) {
            int rank = DELIMITERS.indexOf(punctuation(at));
            best = rank < 0 ? best : Math.min(best, rank);
        }
        return (DELIMITERS + ' ').charAt(best);
    }

    private char punctuation(int at) {
        char c = row.charAt(at);
        return c == '|' ? c : LineTokenizer.toAscii(c);
    }

    private boolean isSpace(int at) {
        return punctuation(at) <= ' ' || LineTokenizer.isInvisible(row.charAt(at));
    }

    /** Adds the cell that begins at {@code from}, and returns the index of the delimiter after it. */
    private int readCell(int from, char delimiter) {
        int next = from;
        while (next < row.length() && punctuation(next) != delimiter && !(delimiter == ' ' && isSpace(next))) {
            next = endOfQuotation(row, next) + 1;
        }
        int start = from;
        int end = next;
        while (start < end && isSpace(start)) {
            start++;
        }
        while (start < end && isSpace(end - 1)) {
            end--;
        }
        if (start < end || delimiter != ' ') {
            int at = size++ * TokenizedLine.INTS_PER_FIELD;
            fields = at == fields.length ? Arrays.copyOf(fields, 2 * at) : fields;
            String text = cellText(start, end);
            Arrays.fill(chars, start, end, ' ');
            text.getChars(0, text.length(), chars, start);
            fields[at] = start;
            fields[at + 1] = start + text.length();
        }
        return next;
    }

    private String cellText(int start, int end) {
        String text = row.substring(start, end);
        if (end - start > 1 && endOfQuotation(row, start) == end - 1) {
            text = text.substring(1, text.length() - 1).replace("\"\"", "\"").strip();
        }
        if (text.startsWith("'") && isFormula(text.substring(1))) {
            return text.substring(1);
        }
        char[] ascii = text.toCharArray();
        for (int i = 0; i < ascii.length; i++) {
            char c = ascii[i];
            ascii[i] = c < 0x80 ? c : LineTokenizer.toAscii(c);
            if (ascii[i] >= 0x80) {
                if (!Character.isDigit(c)) {
                    return text;
                }
                ascii[i] = Character.forDigit(Character.digit(c, 10), 10);
            }
        }
        String plain = new String(ascii);
        // NumPy prints the floating-point number 3 as "3.".
        return plain.endsWith(".") && plain.matches("-?\\d+\\.") ? plain.substring(0, plain.length() - 1) : plain;
    }
}
