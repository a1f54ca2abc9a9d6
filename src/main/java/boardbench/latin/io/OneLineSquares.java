package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.List;

/** Reads squares that are written on one line each, row after row: {@code 12.2.13.2} or {@code 1 2 . 2 . 1 3 . 2}. */
final class OneLineSquares {
    /** Four cells are far more often one row of a larger square. */
    private static final int MIN_ORDER = 3;

    private OneLineSquares() {}

    /** Returns an empty list unless every remaining line is a square. */
    static List<LatinSquare> read(LineReader in) throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        for (TokenizedLine line = in.peek(); line != null; line = in.peek()) {
            RawCell[][] cells = cellsOf(line);
            if (cells.length == 0) {
                return List.of();
            }
            LatinSquare square;
            try {
                square = new RawSquare(cells, line.size() == 1).toSquare(in);
            } catch (BadInputException notASquare) {
                return List.of();
            }
            int givens = cells.length * cells.length - square.blanks().size();
            // With so few symbols, the line may be a row of a larger square that is cut short.
            if (givens <= cells.length) {
                if (givens < cells.length - 1) {
                    return List.of();
                }
                in.warn(line, Message.of("latin.read.oneLine", cells.length));
            }
            in.addBoard(squares, square);
            in.advance();
        }

        return squares;
    }

    /** The rows of the square on a line, or none if the number of cells is not a square number. */
    static RawCell[][] cellsOf(TokenizedLine line) {
        boolean compact = line.size() == 1;
        int count = compact ? line.length(0) : line.size();
        int order = (int) Math.sqrt(count);
        if (order < MIN_ORDER || order > LatinSquare.MAX_ORDER || order * order != count) {
            return new RawCell[0][];
        }
        return LatinParser.cells(
                order,
                (row, column) -> compact
                        ? new RawCell(line, 0, row * order + column)
                        : new RawCell(line, row * order + column, RawCell.WHOLE_FIELD));
    }
}
