package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads squares whose rows are compact or separated, with or without a count before them. */
final class SquareReader {
    static final Message SQUARE = Message.of("latin.read.square");

    private final Lines in;

    /** The line being read, and its next field: compact rows can share a line. */
    private @Nullable Line line;

    private int field;

    private SquareReader(Lines in) {
        this.in = in;
    }

    static List<Square> read(Lines in) throws BadInputException {
        in.skipTitles(RowShape.TITLE, SQUARE);
        Lines.Mark start = in.mark();
        Square sheet = SheetReader.read(in);
        if (sheet != null) {
            return List.of(sheet);
        }
        in.reset(start);
        Line first = in.next(SQUARE);
        Line second = in.peek();
        in.reset(start);
        try {
            return new SquareReader(in).uncounted();
        } catch (BadInputException asRows) {
            if (!RowShape.mayStartWithCount(first)) {
                throw asRows;
            }
            in.reset(start);
            try {
                return new SquareReader(in).counted();
            } catch (BadInputException asCount) {
                throw RowShape.looksLikeFirstRow(first, second) ? asRows : asCount;
            }
        }
    }

    /** Reads the spaced rows of a square whose notation is known. */
    static Square rows(Lines in, int order, Notation notation) throws BadInputException {
        @Nullable Entry[][] entries = new Entry[order][];
        for (int row = 0; row < order; row++) {
            entries[row] = separated(in.next(rowOf(row, order)), order, false);
        }
        return new Written(entries, false).read(notation);
    }

    /** Without a count, further squares must have the order of the first: anything else is a damaged file. */
    private List<Square> uncounted() throws BadInputException {
        List<Square> squares = new ArrayList<>();
        squares.add(square(0, SQUARE));
        int order = squares.get(0).order();
        while (order > 1 && hasMore()) {
            squares.add(square(order, SQUARE));
        }
        end();
        return squares;
    }

    private List<Square> counted() throws BadInputException {
        line = in.next(SQUARE);
        field = 1;
        int count = line.integer(0, 1, Integer.MAX_VALUE, Message.of("latin.read.count"));
        List<Square> squares = new ArrayList<>();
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
            line.endAt(field);
        }
        in.end();
    }

    /** Reads a square of the given order, or for 0, of the order that its first row has. */
    private Square square(int knownOrder, Message what) throws BadInputException {
        Line first = current(what, false);
        boolean compact = RowShape.isCompact(first, field);
        int width = compact ? first.length(field) : RowShape.width(first, in.peekRow());
        int order = knownOrder > 0 ? knownOrder : width;
        if (order > Square.LARGEST_ORDER) {
            throw first.error(field, Message.of("latin.read.tooLarge", order, Square.LARGEST_ORDER));
        }
        boolean sparse = !compact && first.isDelimited();
        @Nullable Entry[][] entries = new Entry[order][];
        for (int row = 0; row < order; row++) {
            Line source = row == 0 ? first : current(rowOf(row, order), sparse);
            if (field > 0 || RowShape.isCompact(source, 0)) {
                entries[row] = compact(source, field++, order);
            } else {
                entries[row] = separated(source, order, true);
                field = source.size();
            }
        }
        return new Written(entries, compact).read(in);
    }

    /** The line that has the next row. Inside a spreadsheet's square, a row of empty cells is a row of blanks. */
    private Line current(Message what, boolean emptyRows) throws BadInputException {
        if (line == null || field >= line.size()) {
            Line next = emptyRows ? in.peekRow() : in.peek();
            if (next == null) {
                throw in.endedBefore(what);
            }
            in.advance();
            line = next;
            field = 0;
        }
        return line;
    }

    private static @Nullable Entry[] compact(Line line, int field, int order) throws BadInputException {
        if (line.length(field) != order) {
            throw line.error(field, Message.of("latin.read.width", order, line.length(field)));
        }
        @Nullable Entry[] row = new Entry[order];
        for (int column = 0; column < order; column++) {
            row[column] = new Entry(line, field, column);
        }
        return row;
    }

    private static @Nullable Entry[] separated(Line line, int order, boolean emptyCells) throws BadInputException {
        boolean full = line.size() == order;
        boolean fits = emptyCells && line.cells() >= order && (line.size() == 0 || line.cell(line.size() - 1) < order);
        if (!full && !fits) {
            throw line.error(Math.min(order, line.size()), Message.of("latin.read.width", order, line.cells()));
        }
        @Nullable Entry[] row = new Entry[order];
        for (int field = 0; field < line.size(); field++) {
            row[full ? field : line.cell(field)] = new Entry(line, field, Entry.WHOLE);
        }
        return row;
    }

    private static Message rowOf(int row, int order) {
        return Message.of("latin.read.row", row + 1, order);
    }
}
