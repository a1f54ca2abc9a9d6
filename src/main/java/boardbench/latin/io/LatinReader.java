package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.Arrays;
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

    /** Reads all squares. With {@code alwaysCounted}, a lone number above them is never an order. */
    static List<LatinSquare> read(LineReader in, boolean alwaysCounted) throws BadInputException {
        in.skipHeadings(LineClassifier.TITLE, SQUARE);
        LineReader.Mark start = in.mark();
        try {
            return readSquares(in);
        } catch (BadInputException error) {
            in.reset(start);
            LatinSquare square = readBelowOrderLine(in, alwaysCounted);
            if (square == null) {
                throw error;
            }
            in.markAsFallback();
            return List.of(square);
        }
    }

    /** Reads exactly one square below a line that gives its order, or returns null if the text is not of that form. */
    private static @Nullable LatinSquare readBelowOrderLine(LineReader in, boolean alwaysCounted)
            throws BadInputException {
        TokenizedLine first = in.next(SQUARE);
        boolean bare = !alwaysCounted && first.size() <= 2 && first.value(0) == first.value(first.size() - 1);
        long order = bare && first.isNumber(0) ? first.value(0) : LineClassifier.statedOrder(first);
        if (order < 2) {
            return null;
        }
        if (first.isNumber(0)) {
            in.warn(first, Message.of("latin.read.orderLine", order));
        }
        try {
            List<LatinSquare> squares = readSquares(in);
            return squares.size() == 1 && squares.get(0).order() == order ? squares.get(0) : null;
        } catch (BadInputException e) {
            return null;
        }
    }

    private static List<LatinSquare> readSquares(LineReader in) throws BadInputException {
        LineReader.Mark start = in.mark();
        TokenizedLine first = in.next(SQUARE);
        TokenizedLine second = in.peek();
        in.reset(start);
        try {
            return new LatinReader(in).readOfOneOrder();
        } catch (BadInputException errorWithoutCount) {
            BadInputException error = errorWithoutCount;
            if (LineClassifier.mayStartWithCount(first)) {
                in.reset(start);
                try {
                    return new LatinReader(in).readWithCount();
                } catch (BadInputException errorWithCount) {
                    error = LineClassifier.looksLikeFirstRow(first, second) ? errorWithoutCount : errorWithCount;
                }
            }
            in.reset(start);
            in.markAsFallback();
            try {
                return new LatinReader(in).readOfAnyOrder();
            } catch (BadInputException errorWithAnyOrder) {
                boolean gotFurther =
                        errorWithAnyOrder.problem().line() > error.problem().line();
                error = gotFurther || LineClassifier.statedOrder(first) > 0 ? errorWithAnyOrder : error;
            }
            in.reset(start);
            List<LatinSquare> oneLine = OneLineSquares.read(in);
            if (oneLine.isEmpty()) {
                throw error;
            }
            return oneLine;
        }
    }

    /** Reads the spaced rows of a square whose notation is known. */
    public static LatinSquare readRows(LineReader in, int order, Notation notation) throws BadInputException {
        RawCell[][] cells = new RawCell[order][];
        for (int row = 0; row < order; row++) {
            cells[row] = readSeparatedRow(in.next(describeRow(row, order)), order);
        }
        return new RawSquare(cells, false).toSquare(notation);
    }

    private List<LatinSquare> readOfOneOrder() throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        in.addBoard(squares, readSquare(0, SQUARE));
        int order = squares.get(0).order();
        while (order > 1 && hasMore()) {
            in.addBoard(squares, readSquare(order, SQUARE));
        }
        requireEnd();
        return squares;
    }

    /** Without a count, the order may change only after a blank line. Elsewhere a change suggests a damaged file. */
    private List<LatinSquare> readOfAnyOrder() throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        int order = 0;
        do {
            TokenizedLine next = atLineEnd() ? in.peek() : null;
            boolean setApart = next != null && in.hasGapBefore(next);
            if (next != null && setApart && !squares.isEmpty() && LineClassifier.TITLE.test(next)) {
                in.skipHeadings(LineClassifier.TITLE, Message.of("core.read.inputEnd"));
                next = in.peek();
            }
            int stated = next == null ? 0 : LineClassifier.statedOrder(next);
            if (next != null && stated > 0) {
                in.advance();
            } else if (order == 1 && !setApart) {
                break;
            }
            in.addBoard(squares, readSquare(setApart || stated > 0 ? 0 : order, SQUARE));

            order = squares.get(squares.size() - 1).order();
            if (next != null && stated > 0 && stated != order) {
                throw next.error(0, Message.of("latin.read.otherOrder", stated, order));
            }

        } while (hasMore());
        requireEnd();
        return squares;
    }

    /** Several counted inputs may follow each other, with a blank line between them. */
    private List<LatinSquare> readWithCount() throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        TokenizedLine next;
        do {
            line = in.next(SQUARE);
            field = 1;
            int count = line.integer(0, 1, LineReader.MAX_BOARDS, Message.of("latin.read.count"));
            for (int i = 0; i < count; i++) {
                in.addBoard(squares, readSquare(0, Message.of("latin.read.announced", i + 1, count)));
            }
            next = atLineEnd() ? in.peek() : null;
        } while (next != null && in.hasGapBefore(next) && next.size() == 1 && next.isNumber(0));
        requireEnd();
        return squares;
    }

    private boolean atLineEnd() {
        return line == null || field >= line.size();
    }

    private boolean hasMore() throws BadInputException {
        return !atLineEnd() || in.peek() != null;
    }

    private void requireEnd() throws BadInputException {
        if (line != null) {
            line.requireEndAt(field);
        }
        in.requireEnd();
    }

    /** Reads one square. If {@code knownOrder} is 0, the order is taken from the first row. */
    private LatinSquare readSquare(int knownOrder, Message expected) throws BadInputException {
        TokenizedLine first = lineWithNextRow(expected);
        boolean compact = LineClassifier.isCompact(first, field);
        int width = compact ? first.length(field) : first.size();
        int order = knownOrder > 0 ? knownOrder : width;
        if (order > LatinSquare.MAX_ORDER) {
            throw first.error(field, Message.of("latin.read.tooLarge", order, LatinSquare.MAX_ORDER));
        }
        RawCell[][] cells = new RawCell[order][];
        for (int row = 0; row < order; row++) {
            TokenizedLine source = row == 0 ? first : lineWithNextRow(describeRow(row, order));
            if (field > 0 || LineClassifier.isCompact(source, 0)) {
                cells[row] = readCompactRow(source, field++, order);
            } else {
                cells[row] = readSeparatedRow(source, order);
                field = source.size();
            }
        }
        return new RawSquare(cells, compact).toSquare(in);
    }

    private TokenizedLine lineWithNextRow(Message expected) throws BadInputException {
        if (line == null || field >= line.size()) {
            line = in.next(expected);
            field = 0;
        }
        return line;
    }

    private static RawCell[] readCompactRow(TokenizedLine line, int field, int order) throws BadInputException {
        if (line.length(field) != order) {
            requireSymbolCharacters(line);
            throw line.error(field, Message.of("latin.read.width", order, line.length(field)));
        }
        RawCell[] row = new RawCell[order];
        for (int column = 0; column < order; column++) {
            row[column] = new RawCell(line, field, column);
        }
        return row;
    }

    private static RawCell[] readSeparatedRow(TokenizedLine line, int order) throws BadInputException {
        if (line.size() != order) {
            requireSymbolCharacters(line);
            throw line.error(Math.min(order, line.size()), Message.of("latin.read.width", order, line.size()));
        }
        RawCell[] row = new RawCell[order];
        Arrays.setAll(row, field -> new RawCell(line, field, RawCell.WHOLE_FIELD));
        return row;
    }

    /** A stray character is the more likely cause of a row with the wrong length, so it is reported first. */
    private static void requireSymbolCharacters(TokenizedLine line) throws BadInputException {
        for (int field = 0; field < line.size(); field++) {
            for (int offset = 0; offset < line.length(field); offset++) {
                RawCell cell = new RawCell(line, field, offset);
                if (!cell.isBlank() && !Character.isLetterOrDigit(cell.character())) {
                    throw cell.error(Message.of("latin.read.anySymbol"));
                }
            }
        }
    }

    private static Message describeRow(int row, int order) {
        return Message.of("latin.read.row", row + 1, order);
    }
}
