package boardbench.text.grid;

import boardbench.core.BadInputException;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.util.List;

/** The part of reading a grid that depends on the puzzle. {@link GridReader} does the rest. */
public interface GridParser<B> {
    /** Reads all boards of a text in the puzzle's own notation. */
    List<B> readPlain(LineReader in) throws BadInputException;

    /**
     * Reads rows whose fields are exactly the cells of a board, or of several square boards below each other.
     *
     * @param in takes the warnings
     */
    List<B> readTable(List<TokenizedLine> rows, LineReader in) throws BadInputException;

    /** Whether a line that starts with {@code #} is a comment. */
    boolean isHashComment(TokenizedLine line);

    /** Whether the text starts with the size of its board, and so is no sheet. This may consume lines. */
    default boolean hasSizeLine(LineReader in) {
        return false;
    }

    /**
     * Reads a table that is not laid out like a board, such as one with a line for each cell. Returns an empty list if
     * the rows are of no such kind.
     *
     * @param header the texts above the rows, if any
     */
    default List<B> readOtherLayout(List<String> header, List<TokenizedLine> rows, LineReader in)
            throws BadInputException {
        return List.of();
    }

    /** Whether a text that is not a number can be a cell of a board. */
    boolean isCell(String text);

    /** Whether every board is square and may have empty cells. Empty cells at its edge then look like a margin. */
    default boolean isSquareWithBlanks() {
        return false;
    }

    /** Whether a board looks intended. A reading that gives such boards is preferred to one that does not. */
    default boolean isPlausible(B board) {
        return true;
    }

    /** Whether a nested list that follows other text after the first list is another board. */
    default boolean readsListsAfterText() {
        return true;
    }
}
