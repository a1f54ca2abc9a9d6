package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;

/** One written cell: a field of a line, or with an {@code offset} from 0, one character of a compact row. */
record RawCell(TokenizedLine line, int field, int offset) {
    /** The offset of an entry that is a whole field. */
    static final int WHOLE_FIELD = -1;

    /** The place of a letter in the alphabet, from 1; 0 for any other character. */
    static int letterNumber(char c) {
        char capital = c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
        return capital >= 'A' && capital <= 'Z' ? capital - 'A' + 1 : 0;
    }

    /** The entry's only character, or 0 if it has more. */
    char character() {
        return offset != WHOLE_FIELD || line.length(field) == 1 ? line.charAt(field, Math.max(0, offset)) : 0;
    }

    /** Its value as a number, or {@link TokenizedLine#NO_NUMBER}. */
    long number() {
        if (offset == WHOLE_FIELD) {
            return line.value(field);
        }
        return character() >= '0' && character() <= '9' ? character() - '0' : TokenizedLine.NO_NUMBER;
    }

    BadInputException error(Message expected) {
        String text = offset == WHOLE_FIELD ? line.text(field) : String.valueOf(character());
        Message message = Message.of("core.read.expected", expected, TokenizedLine.quote(text));
        return new BadInputException(line.problem(field, Math.max(0, offset), message));
    }
}
