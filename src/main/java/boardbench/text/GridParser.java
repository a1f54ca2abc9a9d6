package boardbench.text;

import boardbench.core.BadInputException;
import java.util.List;

/** The part of reading a grid that depends on the puzzle. {@link GridReader} does the rest. */
public interface GridParser<B> {
    /** Reads all boards of a text in the puzzle's own notation. */
    List<B> readPlain(LineReader in) throws BadInputException;

    /**
     * Reads one board from rows that have one field for each cell, including the empty ones.
     *
     * @param in takes the warnings
     */
    B readTable(List<TokenizedLine> rows, LineReader in) throws BadInputException;

    /** Whether a line that starts with {@code #} is a comment. */
    boolean isHashComment(TokenizedLine line);

    /** Reads all boards from rows of cells that hold names. Returns an empty list if the rows are not of that kind. */
    default List<B> readNamed(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        return List.of();
    }

    /** Whether a board looks intended. If it does not, the other notations are tried before it is accepted. */
    default boolean isPlausible(B board) {
        return true;
    }

    /** Whether a nested list that follows other text after the first list is another board. */
    default boolean readsListsAfterText() {
        return true;
    }
}
