package boardbench.text;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import org.jspecify.annotations.Nullable;

/** Reads the fields of an input one by one and ignores line breaks, as {@code scanf} does. */
public final class TokenReader {
    private final LineReader in;
    private @Nullable TokenizedLine line;
    private int field;

    public TokenReader(LineReader in) {
        this.in = in;
    }

    public boolean hasNext() throws BadInputException {
        return !atLineEnd() || in.peek() != null;
    }

    /** Whether the next field is on another line than the current one. */
    public boolean atLineEnd() {
        return line == null || field + 1 == line.size();
    }

    /** Advances to the next field and returns its line. At the end of the input, throws "expected {@code what}". */
    public TokenizedLine next(Message what) throws BadInputException {
        if (line == null || atLineEnd()) {
            line = in.next(what);
            field = 0;
        } else {
            field++;
        }
        return line;
    }

    /** The index of the current field in its line. */
    public int field() {
        return field;
    }

    /** Reads the next field as a number in a range. */
    public int integer(int min, int max, Message what) throws BadInputException {
        return next(what).integer(field, min, max, what);
    }
}
