package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.text.GridParser;
import boardbench.text.GridReader;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads Latin squares for {@link GridReader}.
 *
 * @param alwaysCounted whether a lone number above a square is a count, and never its order
 */
record LatinParser(boolean alwaysCounted) implements GridParser<LatinSquare> {
    private static final int MAX_TITLES = 8;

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
    public LatinSquare readTable(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        TokenizedLine first = rows.get(0);
        if (rows.size() == 1 && first.size() > 1) {
            // A flat list holds either compact rows or all the cells.
            boolean compact = first.size() <= LatinSquare.MAX_ORDER
                    && first.texts().stream().allMatch(row -> row.length() == first.size());
            @Nullable
            RawCell[][] cells = compact
                    ? cells(first.size(), (row, column) -> new RawCell(first, row, column))
                    : OneLineSquares.cellsOf(first);
            if (cells.length > 0) {
                return new RawSquare(cells, compact).toSquare(in);
            }
        }
        int order = first.size();
        if (order > LatinSquare.MAX_ORDER) {
            throw first.error(0, Message.of("latin.read.tooLarge", order, LatinSquare.MAX_ORDER));
        }
        for (TokenizedLine row : rows) {
            if (row.size() != order) {
                throw row.error(Math.min(order, row.size()), Message.of("latin.read.width", order, row.size()));
            }
        }
        if (rows.size() != order) {
            throw first.error(0, Message.of("latin.make.square", rows.size(), order));
        }
        RawCell[][] cells = cells(order, (row, column) -> new RawCell(rows.get(row), column, RawCell.WHOLE_FIELD));
        NamedSquare named = new NamedSquare(cells);
        if (named.hasOnlyWords()) {
            return named.toSquare(in);
        }
        try {
            return new RawSquare(cells, false).toSquare(in);
        } catch (BadInputException error) {
            if (!named.isConvincing()) {
                throw error;
            }
            return named.toSquare(in);
        }
    }

    private static RawCell[][] cells(int order, BiFunction<Integer, Integer, RawCell> cell) {
        RawCell[][] cells = new RawCell[order][order];
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                cells[row][column] = cell.apply(row, column);
            }
        }
        return cells;
    }

    @Override
    public List<LatinSquare> readNamed(List<TokenizedLine> lines, LineReader in) throws BadInputException {
        List<TokenizedLine> rows = withoutPadding(lines);
        List<LatinSquare> squares = new ArrayList<>();
        try {
            int top = skipTitles(rows, in);
            while (top < rows.size()) {
                int order = rows.get(top).size();
                squares.add(readTable(rows.subList(top, Math.min(rows.size(), top + order)), in));
                top += order;
            }
        } catch (BadInputException error) {
            if (isMostlyWords(rows)) {
                throw error;
            }
            return List.of();
        }
        in.markAsFallback();
        boolean named = squares.stream().anyMatch(square -> square.notation().alphabet() == Alphabet.WORDS);
        return named && squares.stream().allMatch(square -> square.order() > 1) ? squares : List.of();
    }

    /** Drops the empty rows and columns around a square of a spreadsheet, unless the sheet is square with them. */
    private static List<TokenizedLine> withoutPadding(List<TokenizedLine> lines) {
        if (lines.isEmpty() || lines.size() == lines.get(lines.size() - 1).size()) {
            return lines;
        }
        IntSummaryStatistics filled = lines.stream()
                .flatMapToInt(line -> IntStream.range(0, line.size()).filter(cell -> line.length(cell) > 0))
                .summaryStatistics();
        List<TokenizedLine> rows = lines.stream()
                .filter(line -> filledCells(line) > 0)
                .map(line -> line.slice(filled.getMin(), Math.min(line.size(), filled.getMax() + 1)))
                .toList();
        return !rows.isEmpty() && rows.size() >= rows.get(rows.size() - 1).size() ? rows : lines;
    }

    private static long filledCells(TokenizedLine line) {
        return line.texts().stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Returns the index of the first row, below any titles, a header, and a count or an order. */
    private static int skipTitles(List<TokenizedLine> rows, LineReader in) {
        int top = 0;
        while (top + 2 < rows.size() && top < MAX_TITLES) {
            TokenizedLine line = rows.get(top);
            List<String> next = rows.get(top + 1).texts();
            List<String> below = rows.subList(top + 1, Math.min(rows.size(), top + 1 + next.size())).stream()
                    .flatMap(row -> row.texts().stream())
                    .toList();
            boolean isRow = line.size() > 1 && line.size() == next.size() && (rows.size() - top) % line.size() == 0;
            if (isRow
                    || line.texts().stream()
                            .anyMatch(cell -> !cell.isEmpty() && line.size() > 1 && below.contains(cell))) {
                break;
            }
            if (!(filledCells(line) == 1 && line.isNumber(0))
                    && !line.toString().matches("(?i)order \\d+")) {
                in.warn(line, Message.of("core.read.skipped", line.toQuotedMessage()));
            }
            top++;
        }
        return top;
    }

    private static boolean isMostlyWords(List<TokenizedLine> rows) {
        int balance = 0;
        int wordRows = 0;
        for (TokenizedLine row : rows) {
            int words = 0;
            for (int field = 0; field < row.size(); field++) {
                RawCell cell = new RawCell(row, field, RawCell.WHOLE_FIELD);
                boolean word = row.size() > 1 && !cell.isBlank() && NamedSquare.isWord(cell);
                words += word ? 1 : 0;
                balance -= word || cell.isBlank() ? 0 : 1;
            }
            balance += words;
            wordRows += words > 0 ? 1 : 0;
        }
        return balance > 0 && wordRows > 1 && 2 * wordRows > rows.size();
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
