package boardbench.match3.io;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.match3.model.Match3Board;
import boardbench.text.HeadingDetector;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import boardbench.text.grid.GridParser;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads boards, each as a size followed by rows. The size may be missing, or on the same line as the first row. */
public final class Match3Reader implements GridParser<Match3Board> {
    static final Match3Reader PARSER = new Match3Reader();

    private static final Message BOARD = Message.of("match3.read.board");
    private static final Message ROWS = Message.of("match3.read.rows");
    private static final Message COLUMNS = Message.of("match3.read.columns");
    private static final Message COLOUR = Message.of("match3.read.colour", Match3Board.MAX_COLOURS);

    private static final Pattern ROWS_SEPARATED_BY_PUNCTUATION = Pattern.compile("\\d \\d++ ?[,;] ?\\d++ \\d");

    private Match3Reader() {}

    @Override
    public List<Match3Board> readPlain(LineReader in) throws BadInputException {
        in.skipHeadings(HeadingDetector.PROSE, BOARD);
        List<Match3Board> boards = new ArrayList<>();
        TokenizedLine first = in.next(BOARD);
        TokenizedLine second = in.peek();
        boolean hasCount = first.size() == 1 && first.value(0) > 0 && second != null && isSize(second);
        long count = hasCount ? first.value(0) : 0;
        LineReader.requireBoardCount(count);
        first = hasCount ? in.next(BOARD) : first;
        while (true) {
            boolean hasSize = isSize(first);
            Match3Board board = hasSize ? readWithSize(first, 0, in) : readWithoutSize(first, in);
            if (!hasSize && !boards.isEmpty() && board.rows() == 1) {
                throw first.error(
                        0,
                        Message.of(
                                "match3.read.width",
                                boards.get(boards.size() - 1).columns(),
                                first.size()));
            }
            in.addBoard(boards, board);
            if (boards.size() == count || !skipToNextBoard(in, board, hasSize, hasCount)) {
                break;
            }
            in.markAsFallback();
            first = in.next(BOARD);
        }
        in.requireEnd();
        if (boards.size() < count) {
            throw in.endedBefore(BOARD);
        }
        return boards;
    }

    /** Whether another board follows. Below a board of two columns, a size looks like a surplus row unless it is set apart. */
    private static boolean skipToNextBoard(LineReader in, Match3Board last, boolean lastHasSize, boolean counted)
            throws BadInputException {
        TokenizedLine next = in.peek();
        if (next != null && HeadingDetector.PROSE.test(next)) {
            in.skipHeadings(HeadingDetector.PROSE, Message.of("core.read.inputEnd"));
            next = in.peek();
        }
        return next != null
                && (!lastHasSize || (isSize(next) && (counted || last.columns() != 2 || in.hasGapBefore(next))));
    }

    private static boolean isSize(TokenizedLine line) {
        return line.size() == 2 && line.isNumber(0) && line.isNumber(1);
    }

    @Override
    public boolean hasSizeLine(LineReader in) {
        try {
            in.skipHeadings(HeadingDetector.PROSE, BOARD);
            TokenizedLine first = in.next(BOARD);
            return isSize(first) || (first.size() == 1 && first.isNumber(0) && isSize(in.next(BOARD)));
        } catch (BadInputException noSize) {
            return false;
        }
    }

    @Override
    public boolean isCell(String text) {
        return text.equals("#");
    }

    @Override
    public List<Match3Board> readTable(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        return List.of(readRows(rows));
    }

    private static Match3Board readRows(List<TokenizedLine> rows) throws BadInputException {
        TokenizedLine first = rows.get(0);
        if (first.size() > Match3Board.MAX_SIDE) {
            throw first.error(Match3Board.MAX_SIDE, Message.of("match3.read.tooWide", Match3Board.MAX_SIDE));
        }
        if (rows.size() > Match3Board.MAX_SIDE) {
            throw rows.get(Match3Board.MAX_SIDE).error(0, Message.of("match3.read.tooHigh", Match3Board.MAX_SIDE));
        }
        int[][] cells = new int[rows.size()][];
        for (int row = 0; row < cells.length; row++) {
            cells[row] = readRow(rows.get(row), first.size());
        }
        return new Match3Board(Grid.wrap(cells));
    }

    /** A row may start with a gap, so only prose is a comment. */
    @Override
    public boolean isHashComment(TokenizedLine line) {
        return HeadingDetector.PROSE.test(line);
    }

    /** A judge's page has more lists after the input, such as the output and the steps towards it. */
    @Override
    public boolean readsListsAfterText() {
        return false;
    }

    /** Reads a board whose numbers of rows and columns are in {@code size}, starting at {@code firstField}. */
    public static Match3Board readWithSize(TokenizedLine size, int firstField, LineReader in) throws BadInputException {
        int[][] cells = new int[size.integer(firstField, 1, Match3Board.MAX_SIDE, ROWS)][];
        int columns = size.integer(firstField + 1, 1, Match3Board.MAX_SIDE, COLUMNS);
        for (int row = 0; row < cells.length; row++) {
            TokenizedLine line = in.next(Message.of("match3.read.row", row + 1, cells.length));
            cells[row] = isCompact(line, columns) ? readCompactRow(line) : readRow(line, columns);
        }
        return new Match3Board(Grid.wrap(cells));
    }

    private static Match3Board readWithoutSize(TokenizedLine first, LineReader in) throws BadInputException {
        TokenizedLine second = in.peek();
        if (second == null && isSizeAndAllRows(first)) {
            int width = (int) first.value(1);
            in.warn(first, Message.of("match3.read.oneLine", first.value(0), width));
            List<TokenizedLine> rows = IntStream.range(0, (int) first.value(0))
                    .mapToObj(row -> first.slice(2 + row * width, 2 + (row + 1) * width))
                    .toList();
            return readRows(rows);
        }
        boolean joined = second != null && mayBeSizeAndFirstRow(first, second.size());
        TokenizedLine referenceRow = joined && second != null ? second : first;
        int columns = referenceRow.size();
        if (columns > Match3Board.MAX_SIDE) {
            throw referenceRow.error(Match3Board.MAX_SIDE, Message.of("match3.read.tooWide", Match3Board.MAX_SIDE));
        }
        List<int[]> rows = new ArrayList<>();
        rows.add(joined ? readRowAfterSize(first, columns) : readRow(first, columns));
        boolean singleSpaced = true;
        for (TokenizedLine line = second; line != null; line = in.peek()) {
            // A blank line alone never splits a board, but it does before a title or a row of another width.
            if (in.hasGapBefore(line)
                    && singleSpaced
                    && rows.size() > 1
                    && (line.size() != columns || HeadingDetector.PROSE.test(line))) {
                break;
            }
            singleSpaced &= !in.hasGapBefore(line);
            if (rows.size() == Match3Board.MAX_SIDE) {
                throw line.error(0, Message.of("match3.read.tooHigh", Match3Board.MAX_SIDE));
            }
            rows.add(readRow(line, columns));
            in.advance();
        }
        if (joined) {
            if (first.value(0) != rows.size()) {
                throw first.error(0, Message.of("match3.read.joinedMisfit", first.text(0), columns, rows.size()));
            }
            in.warn(first, Message.of("match3.read.joined", rows.size(), columns));
        } else if (second == null && mayBeWholeBoard(first)) {
            in.warn(first, Message.of("match3.read.oneRow"));
        } else if (second != null && columns == 1 && rows.stream().allMatch(row -> row[0] >= 100)) {
            in.warn(first, Message.of("match3.read.oneColumn"));
        }
        return new Match3Board(Grid.wrap(rows.toArray(new int[0][])));
    }

    /** Whether a line looks like a size and a first row of {@code columns} cells, with the line break missing. */
    private static boolean mayBeSizeAndFirstRow(TokenizedLine line, int columns) {
        if (line.size() == columns + 1) {
            String width = Integer.toString(columns);
            return line.isNumber(0) && line.text(1).matches(width + "(#|0|[1-9]\\d{0,3})");
        }
        return line.size() == columns + 2 && line.isNumber(0) && line.value(1) == columns;
    }

    private static int[] readRowAfterSize(TokenizedLine line, int columns) throws BadInputException {
        int[] cells = new int[columns];
        int skipped = line.size() - columns;
        for (int column = 0; column < columns; column++) {
            if (column == 0 && skipped == 1) {
                String rest = line.text(1).substring(Integer.toString(columns).length());
                cells[0] = rest.equals("#") ? Match3Board.GAP : Integer.parseInt(rest);
            } else {
                cells[column] = readCell(line, skipped + column);
            }
        }
        return cells;
    }

    /**
     * Whether a single line looks like a whole board: either rows separated by punctuation, or a size and rows whose
     * line breaks were lost.
     */
    private static boolean mayBeWholeBoard(TokenizedLine line) {
        long rows = line.size() > 2 ? line.value(0) : 0;

        boolean lineBreaksLost = rows > 0 && line.length(1) > 1 && rows * (line.charAt(1, 0) - '1') == line.size() - 2;
        return (rows >= Match3Board.MIN_RUN_LENGTH && line.value(1) >= Match3Board.MIN_RUN_LENGTH && lineBreaksLost)
                || ROWS_SEPARATED_BY_PUNCTUATION.matcher(line.toString()).find();
    }

    private static int[] readRow(TokenizedLine line, int columns) throws BadInputException {
        int[] cells = new int[columns];
        for (int field = 0; field < line.size(); field++) {
            int cell = readCell(line, field);
            if (field < columns) {
                cells[field] = cell;
            }
        }
        if (line.size() != columns) {
            throw line.error(Math.min(columns, line.size()), Message.of("match3.read.width", columns, line.size()));
        }
        return cells;
    }

    private static int readCell(TokenizedLine line, int field) throws BadInputException {
        long value = line.value(field);
        if (value >= Match3Board.EMPTY && value <= Match3Board.MAX_COLOURS) {
            return (int) value;
        }
        if (value == -1 || line.is(field, '#')) {
            return Match3Board.GAP;
        }
        if (line.length(field) == 0) {
            throw line.error(field, Message.of("match3.read.emptyCell"));
        }
        throw line.expected(field, COLOUR);
    }

    /**
     * Whether a row is written without spaces, such as {@code 123}. Only a known width distinguishes that from one
     * colour.
     */
    private static boolean isCompact(TokenizedLine line, int columns) {
        return columns > 1
                && line.size() == 1
                && line.length(0) == columns
                && line.text(0).matches("[0-9#]+");
    }

    private static int[] readCompactRow(TokenizedLine line) {
        return line.text(0)
                .chars()
                .map(c -> c == '#' ? Match3Board.GAP : c - '0')
                .toArray();
    }

    /** Whether a line is a size and all the rows, with spaces in place of the line breaks. */
    private static boolean isSizeAndAllRows(TokenizedLine line) {
        return line.size() > 2
                && Math.min(line.value(0), line.value(1)) >= Match3Board.MIN_RUN_LENGTH
                && Math.max(line.value(0), line.value(1)) <= Match3Board.MAX_SIDE
                && line.value(0) * line.value(1) == line.size() - 2;
    }
}
