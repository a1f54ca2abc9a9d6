package boardbench.match3;

import boardbench.board.BadInputException;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a board: its size, which may be missing or joined to the first row, and then its rows. */
final class TilesReader {
    private static final Message BOARD = Message.of("match3.read.board");
    private static final Message ROWS = Message.of("match3.read.rows");
    private static final Message COLUMNS = Message.of("match3.read.columns");
    private static final Message COLOUR = Message.of("match3.read.colour", Tiles.MOST_COLOURS);

    private static final Pattern PARTED_ROWS = Pattern.compile("\\d \\d++ ?[,;] ?\\d++ \\d");

    private TilesReader() {}

    static Tiles read(Lines in) throws BadInputException {
        in.skipTitles(Titles.PROSE, BOARD);
        Line first = in.next(BOARD);
        boolean sized = first.size() == 2 && first.isNumber(0) && first.isNumber(1);
        Tiles tiles = sized ? sized(first, 0, in) : unsized(first, in);
        in.end();
        return tiles;
    }

    /** Reads the rows below a line that has their number and length at field {@code at}. */
    static Tiles sized(Line size, int at, Lines in) throws BadInputException {
        int[][] cells = new int[size.integer(at, 1, Tiles.LONGEST_SIDE, ROWS)][];
        int columns = size.integer(at + 1, 1, Tiles.LONGEST_SIDE, COLUMNS);
        for (int row = 0; row < cells.length; row++) {
            Line line = in.next(Message.of("match3.read.row", row + 1, cells.length));
            cells[row] = isCompact(line, columns) ? compactRow(line) : row(line, columns);
        }
        return new Tiles(Grid.owning(cells));
    }

    private static Tiles unsized(Line first, Lines in) throws BadInputException {
        Line second = nextRow(in, first);
        boolean joined = second != null && mayBeJoined(first, second.size());
        Line model = joined && second != null ? second : first;
        int columns = model.size();
        if (columns > Tiles.LONGEST_SIDE) {
            throw model.error(Tiles.LONGEST_SIDE, Message.of("match3.read.tooWide", Tiles.LONGEST_SIDE));
        }
        List<int[]> rows = new ArrayList<>();
        rows.add(joined ? joinedRow(first, columns) : row(first, columns));
        for (Line line = second; line != null; line = nextRow(in, model)) {
            if (rows.size() == Tiles.LONGEST_SIDE) {
                throw line.error(0, Message.of("match3.read.tooHigh", Tiles.LONGEST_SIDE));
            }
            rows.add(row(line, columns));
            requireAligned(line, model);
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
        return new Tiles(Grid.owning(rows.toArray(new int[0][])));
    }

    /** Without a size, a spreadsheet's empty row may be a blank line or a row of the board. */
    private static @Nullable Line nextRow(Lines in, Line model) throws BadInputException {
        Line row = in.peekRow();
        Line filled = in.peek();
        if (row != null && filled != null && row.size() == 0 && model.isDelimited()) {
            in.warn(row, Message.of("match3.read.emptyRow"));
        }
        return filled;
    }

    /** Whether a line is a size and a first row of {@code columns} cells, between which the line break was lost. */
    private static boolean mayBeJoined(Line line, int columns) {
        if (line.size() == columns + 1) {
            String width = Integer.toString(columns);
            return line.isNumber(0) && line.text(1).matches(width + "(#|0|[1-9]\\d{0,3})");
        }
        return line.size() == columns + 2 && line.isNumber(0) && line.value(1) == columns;
    }

    private static int[] joinedRow(Line line, int columns) throws BadInputException {
        int[] cells = new int[columns];
        int skipped = line.size() - columns;
        for (int column = 0; column < columns; column++) {
            if (column == 0 && skipped == 1) {
                String rest = line.text(1).substring(Integer.toString(columns).length());
                cells[0] = rest.equals("#") ? Tiles.GAP : Integer.parseInt(rest);
            } else {
                cells[column] = cell(line, skipped + column);
            }
        }
        return cells;
    }

    /** Whether a line is rows that punctuation parts, or a size and rows whose line breaks became spaces or were lost. */
    private static boolean mayBeWholeBoard(Line line) {
        long rows = line.size() > 2 ? line.value(0) : 0;
        boolean spaced = line.size() > 2 && rows * line.value(1) == line.size() - 2;
        boolean glued = rows > 0 && line.length(1) > 1 && rows * (line.charAt(1, 0) - '1') == line.size() - 2;
        return (rows >= Tiles.SHORTEST_RUN && line.value(1) >= Tiles.SHORTEST_RUN && (spaced || glued))
                || PARTED_ROWS.matcher(line.toString()).find();
    }

    /** Without a size, cells that a spreadsheet left empty would shift their rows unnoticed. */
    private static void requireAligned(Line line, Line model) throws BadInputException {
        for (int field = 0; field < line.size() && line.isDelimited() && model.isDelimited(); field++) {
            if (line.cell(field) != model.cell(field)) {
                throw line.error(field, Message.of("match3.read.emptyCell"));
            }
        }
    }

    private static int[] row(Line line, int columns) throws BadInputException {
        int[] cells = new int[columns];
        for (int field = 0; field < Math.min(columns, line.size()); field++) {
            cells[field] = cell(line, field);
        }
        if (line.size() != columns) {
            String key =
                    line.size() < columns && line.cells() >= columns ? "match3.read.emptyCell" : "match3.read.width";
            throw line.error(Math.min(columns, line.size()), Message.of(key, columns, line.size()));
        }
        return cells;
    }

    private static int cell(Line line, int field) throws BadInputException {
        long value = line.value(field);
        if (value >= Tiles.EMPTY && value <= Tiles.MOST_COLOURS) {
            return (int) value;
        }
        if (line.is(field, '#')) {
            return Tiles.GAP;
        }
        throw line.expected(field, COLOUR);
    }

    /** A row typed without spaces, which only a known width tells from one large colour. */
    private static boolean isCompact(Line line, int columns) {
        return columns > 1
                && line.size() == 1
                && line.length(0) == columns
                && line.text(0).matches("[0-9#]+");
    }

    private static int[] compactRow(Line line) {
        return line.text(0).chars().map(c -> c == '#' ? Tiles.GAP : c - '0').toArray();
    }
}
