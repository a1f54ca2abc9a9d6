package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one or more squares, optionally preceded by their count. A row is either compact ({@code C?B}) or separated
 * ({@code C ? B}).
 */
public final class LatinReader {
    static final Message SQUARE = Message.of("latin.read.square");

    private final LineReader in;

    /** The current line. Several compact rows can share a line, so {@link #field} is the next field to read. */
    private @Nullable TokenizedLine line;

    private int field;

    private LatinReader(LineReader in) {
        this.in = in;
    }

    static List<LatinSquare> read(LineReader in) throws BadInputException {
        in.skipHeadings(LineClassifier.TITLE, SQUARE);
        LineReader.Mark start = in.mark();
        LatinSquare fromSpreadsheet = SpreadsheetReader.read(in);
        if (fromSpreadsheet != null) {
            return List.of(fromSpreadsheet);
        }
        in.reset(start);
        TokenizedLine first = in.next(SQUARE);
        TokenizedLine second = in.peek();
        in.reset(start);
        try {
            return new LatinReader(in).readWithoutCount();
        } catch (BadInputException errorWithoutCount) {
            if (!LineClassifier.mayStartWithCount(first)) {
                throw errorWithoutCount;
            }
            in.reset(start);
            try {
                return new LatinReader(in).readWithCount();
            } catch (BadInputException errorWithCount) {
                throw LineClassifier.looksLikeFirstRow(first, second) ? errorWithoutCount : errorWithCount;
            }
        }
    }

    /** Reads the spaced rows of a square whose notation is known. */
    public static LatinSquare readRows(LineReader in, int order, Notation notation) throws BadInputException {
        @Nullable RawCell[][] cells = new RawCell[order][];
        for (int row = 0; row < order; row++) {
            cells[row] = readSeparatedRow(in.next(describeRow(row, order)), order, false);
        }
        return new RawSquare(cells, false).toSquare(notation);
    }

    /** Without a count, all squares must have the same order. A different order suggests a damaged file. */
    private List<LatinSquare> readWithoutCount() throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        squares.add(readSquare(0, SQUARE));
        int order = squares.get(0).order();
        while (order > 1 && hasMore()) {
            squares.add(readSquare(order, SQUARE));
        }
        requireEnd();
        return squares;
    }

    private List<LatinSquare> readWithCount() throws BadInputException {
        line = in.next(SQUARE);
        field = 1;
        int count = line.integer(0, 1, Integer.MAX_VALUE, Message.of("latin.read.count"));
        List<LatinSquare> squares = new ArrayList<>();
        while (squares.size() < count) {
            squares.add(readSquare(0, Message.of("latin.read.announced", squares.size() + 1, count)));
        }
        requireEnd();
        return squares;
    }

    private boolean hasMore() throws BadInputException {
        return (line != null && field < line.size()) || in.peek() != null;
    }

    private void requireEnd() throws BadInputException {
        if (line != null) {
            line.requireEndAt(field);
        }
        in.requireEnd();
    }

    /** Reads one square. If {@code knownOrder} is 0, the order is taken from the first row. */
    private LatinSquare readSquare(int knownOrder, Message expected) throws BadInputException {
        TokenizedLine first = lineWithNextRow(expected, false);
        boolean compact = LineClassifier.isCompact(first, field);
        int width = compact ? first.length(field) : LineClassifier.rowWidth(first, in.peekIncludingEmpty());
        int order = knownOrder > 0 ? knownOrder : width;
        if (order > LatinSquare.MAX_ORDER) {
            throw first.error(field, Message.of("latin.read.tooLarge", order, LatinSquare.MAX_ORDER));
        }
        boolean delimited = !compact && first.isDelimited();
        @Nullable RawCell[][] cells = new RawCell[order][];
        for (int row = 0; row < order; row++) {
            TokenizedLine source = row == 0 ? first : lineWithNextRow(describeRow(row, order), delimited);
            if (field > 0 || LineClassifier.isCompact(source, 0)) {
                cells[row] = readCompactRow(source, field++, order);
            } else {
                cells[row] = readSeparatedRow(source, order, true);
                field = source.size();
            }
        }
        return new RawSquare(cells, compact).toSquare(in);
    }

    /** Returns the line that holds the next row. In a spreadsheet, a row of empty cells is a row of blanks. */
    private TokenizedLine lineWithNextRow(Message expected, boolean allowEmptyRows) throws BadInputException {
        if (line == null || field >= line.size()) {
            TokenizedLine next = allowEmptyRows ? in.peekIncludingEmpty() : in.peek();
            if (next == null) {
                throw in.endedBefore(expected);
            }
            in.advance();
            line = next;
            field = 0;
        }
        return line;
    }

    private static @Nullable RawCell[] readCompactRow(TokenizedLine line, int field, int order)
            throws BadInputException {
        if (line.length(field) != order) {
            throw line.error(field, Message.of("latin.read.width", order, line.length(field)));
        }
        @Nullable RawCell[] row = new RawCell[order];
        for (int column = 0; column < order; column++) {
            row[column] = new RawCell(line, field, column);
        }
        return row;
    }

    private static @Nullable RawCell[] readSeparatedRow(TokenizedLine line, int order, boolean allowEmptyCells)
            throws BadInputException {
        boolean hasEveryCell = line.size() == order;
        boolean fitsWithEmptyCells = allowEmptyCells
                && line.cellCount() >= order
                && (line.size() == 0 || line.cell(line.size() - 1) < order);
        if (!hasEveryCell && !fitsWithEmptyCells) {
            throw line.error(Math.min(order, line.size()), Message.of("latin.read.width", order, line.cellCount()));
        }
        @Nullable RawCell[] row = new RawCell[order];
        for (int field = 0; field < line.size(); field++) {
            row[hasEveryCell ? field : line.cell(field)] = new RawCell(line, field, RawCell.WHOLE_FIELD);
        }
        return row;
    }

    private static Message describeRow(int row, int order) {
        return Message.of("latin.read.row", row + 1, order);
    }
}
