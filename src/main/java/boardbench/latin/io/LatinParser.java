package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import boardbench.text.grid.GridParser;
import boardbench.text.grid.GridReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Reads Latin squares for {@link GridReader}.
 *
 * @param alwaysCounted whether a lone number above a square is a count, and never its order
 */
record LatinParser(boolean alwaysCounted) implements GridParser<LatinSquare> {
    @Override
    public List<LatinSquare> readPlain(LineReader in) throws BadInputException {
        LineReader.Mark start = in.mark();
        try {
            return LatinReader.read(in, alwaysCounted);
        } catch (BadInputException error) {
            if (!in.text().contains("---")) {
                throw error;
            }
            // What looked like a divider may be a compact row of blanks.
            in.reset(start);
            in.readDashRows();
            try {
                return LatinReader.read(in, alwaysCounted);
            } catch (BadInputException withDashRows) {
                throw error;
            }
        }
    }

    @Override
    public List<LatinSquare> readTable(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        TokenizedLine first = rows.get(0);
        int order = first.size();
        if (rows.size() == 1 && order > 1) {
            // A flat list holds either compact rows or all the cells.
            boolean compact =
                    order <= LatinSquare.MAX_ORDER && first.texts().stream().allMatch(row -> row.length() == order);
            RawCell[][] cells = compact
                    ? cells(order, (row, column) -> new RawCell(first, row, column))
                    : OneLineSquares.cellsOf(first);
            if (cells.length > 0) {
                return List.of(new RawSquare(cells, compact).toSquare(in));
            }
        }
        if (rows.size() % order != 0 || (order == 1 && rows.size() > 1)) {
            throw first.error(0, Message.of("latin.make.square", rows.size(), order));
        }
        List<LatinSquare> squares = new ArrayList<>();
        for (int top = 0; top < rows.size(); top += order) {
            squares.add(readSquare(rows.subList(top, top + order), in));
        }
        return squares;
    }

    private static LatinSquare readSquare(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        int order = rows.size();
        if (order > LatinSquare.MAX_ORDER) {
            throw rows.get(0).error(0, Message.of("latin.read.tooLarge", order, LatinSquare.MAX_ORDER));
        }
        for (TokenizedLine row : rows) {
            if (row.size() != order) {
                throw row.error(Math.min(order, row.size()), Message.of("latin.read.width", order, row.size()));
            }
        }
        return toSquare(cells(order, (row, column) -> new RawCell(rows.get(row), column, RawCell.WHOLE_FIELD)), in);
    }

    /** Parses cells that hold numbers, letters or names. */
    static LatinSquare toSquare(RawCell[][] cells, LineReader in) throws BadInputException {
        NamedSquare named = new NamedSquare(cells);
        if (!named.hasOnlyWords()) {
            try {
                return new RawSquare(cells, false).toSquare(in);
            } catch (BadInputException error) {
                if (!named.isConvincing()) {
                    throw error;
                }
            }
        }
        in.markAsFallback();
        return named.toSquare(in);
    }

    static RawCell[][] cells(int order, BiFunction<Integer, Integer, RawCell> cell) {
        RawCell[][] cells = new RawCell[order][order];
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                cells[row][column] = cell.apply(row, column);
            }
        }
        return cells;
    }

    @Override
    public List<LatinSquare> readOtherLayout(List<String> header, List<TokenizedLine> rows, LineReader in)
            throws BadInputException {
        int stated = LineClassifier.statedOrder(header);
        if (stated > 0
                && stated != rows.get(0).size()
                && rows.size() == rows.get(0).size()) {
            throw rows.get(0).error(0, Message.of("latin.read.otherOrder", stated, rows.size()));
        }
        TokenizedLine first = rows.get(0);
        // In a sheet that is itself square, a lone number is the only given of the first row.
        if (filledWidth(first) == 1 && first.value(0) > 0 && rows.size() > 1 && rows.size() != first.size()) {
            LineReader.Mark start = in.mark();
            try {
                return readCounted(first, rows.subList(1, rows.size()), in);
            } catch (BadInputException error) {
                if (first.size() == 1) {
                    throw error;
                }
                in.reset(start);
            }
        }
        return LongFormatReader.read(header, rows, in);
    }

    /** Reads the squares below their number. A spreadsheet pads all rows to one width, and then also that line. */
    private List<LatinSquare> readCounted(TokenizedLine count, List<TokenizedLine> rows, LineReader in)
            throws BadInputException {
        boolean padded = count.size() > 1;
        List<LatinSquare> squares = new ArrayList<>();
        for (int top = 0; top < rows.size(); ) {
            if (padded && filledWidth(rows.get(top)) == 0) {
                top++;
                continue;
            }
            int order = Math.max(
                    padded ? 2 : 1,
                    padded ? filledWidth(rows.get(top)) : rows.get(top).size());
            if (top + order > rows.size()) {
                Message missing = Message.of("latin.read.row", rows.size() - top + 1, order);
                throw rows.get(rows.size() - 1).error(0, Message.of("core.read.cutShort", missing));
            }
            squares.add(readSquare(
                    rows.subList(top, top + order).stream()
                            .map(row -> padded ? row.slice(0, Math.max(order, filledWidth(row))) : row)
                            .toList(),
                    in));
            top += order;
        }
        if (squares.size() == count.value(0)) {
            return squares;
        }
        if (alwaysCounted || squares.size() != 1 || squares.get(0).order() != count.value(0)) {
            throw count.error(0, Message.of("latin.read.otherCount", count.value(0), squares.size()));
        }
        in.warn(count, Message.of("latin.read.orderLine", count.value(0)));
        return squares;
    }

    private static int filledWidth(TokenizedLine row) {
        int width = row.size();
        while (width > 0 && row.length(width - 1) == 0) {
            width--;
        }
        return width;
    }

    @Override
    public boolean isCell(String text) {
        return RawCell.isLetterOrBlank(text);
    }

    @Override
    public boolean isSquareWithBlanks() {
        return true;
    }

    @Override
    public boolean isHashComment(TokenizedLine line) {
        return true;
    }

    @Override
    public boolean isPlausible(LatinSquare square) {
        return square.clashes().isEmpty();
    }
}
