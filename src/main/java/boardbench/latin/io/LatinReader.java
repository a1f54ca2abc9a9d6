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

/** Reads squares whose rows are compact or separated, with or without a count before them. */
public final class LatinReader {
    static final Message SQUARE = Message.of("latin.read.square");

    private final LineReader in;

    /** The line being read, and its next field: compact rows can share a line. */
    private @Nullable TokenizedLine line;

    private int field;

    private LatinReader(LineReader in) {
        this.in = in;
    }

    static List<LatinSquare> read(LineReader in) throws BadInputException {
        in.skipHeadings(LineClassifier.TITLE, SQUARE);
        LineReader.Mark start = in.mark();
        LatinSquare sheet = SpreadsheetReader.read(in);
        if (sheet != null) {
            return List.of(sheet);
        }
        in.reset(start);
        TokenizedLine first = in.next(SQUARE);
        TokenizedLine second = in.peek();
        in.reset(start);
        try {
            return new LatinReader(in).uncounted();
        } catch (BadInputException asRows) {
            if (!LineClassifier.mayStartWithCount(first)) {
                throw asRows;
            }
            in.reset(start);
            try {
                return new LatinReader(in).counted();
            } catch (BadInputException asCount) {
                throw LineClassifier.looksLikeFirstRow(first, second) ? asRows : asCount;
            }
        }
    }

    /** Reads the spaced rows of a square whose notation is known. */
    public static LatinSquare rows(LineReader in, int order, Notation notation) throws BadInputException {
        @Nullable RawCell[][] entries = new RawCell[order][];
        for (int row = 0; row < order; row++) {
            entries[row] = separated(in.next(rowOf(row, order)), order, false);
        }
        return new RawSquare(entries, false).read(notation);
    }

    /** Without a count, further squares must have the order of the first: anything else is a damaged file. */
    private List<LatinSquare> uncounted() throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        squares.add(square(0, SQUARE));
        int order = squares.get(0).order();
        while (order > 1 && hasMore()) {
            squares.add(square(order, SQUARE));
        }
        end();
        return squares;
    }

    private List<LatinSquare> counted() throws BadInputException {
        line = in.next(SQUARE);
        field = 1;
        int count = line.integer(0, 1, Integer.MAX_VALUE, Message.of("latin.read.count"));
        List<LatinSquare> squares = new ArrayList<>();
        while (squares.size() < count) {
            squares.add(square(0, Message.of("latin.read.announced", squares.size() + 1, count)));
        }
        end();
        return squares;
    }

    private boolean hasMore() throws BadInputException {
        return (line != null && field < line.size()) || in.peek() != null;
    }

    private void end() throws BadInputException {
        if (line != null) {
            line.requireEndAt(field);
        }
        in.requireEnd();
    }

    /** Reads a square of the given order, or for 0, of the order that its first row has. */
    private LatinSquare square(int knownOrder, Message what) throws BadInputException {
        TokenizedLine first = current(what, false);
        boolean compact = LineClassifier.isCompact(first, field);
        int width = compact ? first.length(field) : LineClassifier.width(first, in.peekIncludingEmpty());
        int order = knownOrder > 0 ? knownOrder : width;
        if (order > LatinSquare.MAX_ORDER) {
            throw first.error(field, Message.of("latin.read.tooLarge", order, LatinSquare.MAX_ORDER));
        }
        boolean sparse = !compact && first.isDelimited();
        @Nullable RawCell[][] entries = new RawCell[order][];
        for (int row = 0; row < order; row++) {
            TokenizedLine source = row == 0 ? first : current(rowOf(row, order), sparse);
            if (field > 0 || LineClassifier.isCompact(source, 0)) {
                entries[row] = compact(source, field++, order);
            } else {
                entries[row] = separated(source, order, true);
                field = source.size();
            }
        }
        return new RawSquare(entries, compact).read(in);
    }

    /** The line that has the next row. Inside a spreadsheet's square, a row of empty cells is a row of blanks. */
    private TokenizedLine current(Message what, boolean emptyRows) throws BadInputException {
        if (line == null || field >= line.size()) {
            TokenizedLine next = emptyRows ? in.peekIncludingEmpty() : in.peek();
            if (next == null) {
                throw in.endedBefore(what);
            }
            in.advance();
            line = next;
            field = 0;
        }
        return line;
    }

    private static @Nullable RawCell[] compact(TokenizedLine line, int field, int order) throws BadInputException {
        if (line.length(field) != order) {
            throw line.error(field, Message.of("latin.read.width", order, line.length(field)));
        }
        @Nullable RawCell[] row = new RawCell[order];
        for (int column = 0; column < order; column++) {
            row[column] = new RawCell(line, field, column);
        }
        return row;
    }

    private static @Nullable RawCell[] separated(TokenizedLine line, int order, boolean emptyCells)
            throws BadInputException {
        boolean full = line.size() == order;
        boolean fits = emptyCells && line.cells() >= order && (line.size() == 0 || line.cell(line.size() - 1) < order);
        if (!full && !fits) {
            throw line.error(Math.min(order, line.size()), Message.of("latin.read.width", order, line.cells()));
        }
        @Nullable RawCell[] row = new RawCell[order];
        for (int field = 0; field < line.size(); field++) {
            row[full ? field : line.cell(field)] = new RawCell(line, field, RawCell.WHOLE);
        }
        return row;
    }

    private static Message rowOf(int row, int order) {
        return Message.of("latin.read.row", row + 1, order);
    }
}
