package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.latin.model.Notation;
import boardbench.text.TokenizedLine;
import java.util.Locale;
import java.util.Set;

/** The position of one cell in the input: a whole field of a line, or one character of a compact row. */
record RawCell(TokenizedLine line, int field, int offset) {
    /** The offset of a cell that is a whole field. */
    static final int WHOLE_FIELD = -1;

    private static final Set<String> MISSING_VALUES = Set.of("na", "<na>", "nan", "none", "null", "nil");

    /** The position of a letter in the alphabet, from 1, or 0 for any other character. */
    static int letterNumber(char c) {
        char capital = c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
        return capital >= 'A' && capital <= 'Z' ? capital - 'A' + 1 : 0;
    }

    /** Whether a field is one of the ways in which programs write a missing value. */
    static boolean isMissingValue(TokenizedLine line, int field) {
        int length = line.length(field);
        return length > 1
                && length < 5
                && (line.value(field) == -1
                        || MISSING_VALUES.contains(line.text(field).toLowerCase(Locale.ROOT)));
    }

    /** Whether a text is a letter or stands for a blank. */
    static boolean isLetterOrBlank(String text) {
        return text.length() == 1
                ? letterNumber(text.charAt(0)) > 0 || Notation.isBlankMark(text.charAt(0))
                : MISSING_VALUES.contains(text.toLowerCase(Locale.ROOT));
    }

    boolean isBlank() {
        return Notation.isBlankMark(character())
                || (offset == WHOLE_FIELD && (line.length(field) == 0 || isMissingValue(line, field)));
    }

    String text() {
        return offset == WHOLE_FIELD ? line.text(field) : String.valueOf(character());
    }

    /** The cell's only character, or 0 if it has several. */
    char character() {
        return offset != WHOLE_FIELD || line.length(field) == 1 ? line.charAt(field, Math.max(0, offset)) : 0;
    }

    /** The cell's value as a number, or {@link TokenizedLine#NO_NUMBER}. */
    long number() {
        if (offset == WHOLE_FIELD) {
            return line.value(field);
        }
        return character() >= '0' && character() <= '9' ? character() - '0' : TokenizedLine.NO_NUMBER;
    }

    BadInputException error(Message expected) {
        Message message = Message.of("core.read.expected", expected, TokenizedLine.quote(text()));
        return new BadInputException(line.problem(field, Math.max(0, offset), message));
    }
}
