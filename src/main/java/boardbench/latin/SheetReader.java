package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one square from a spreadsheet, where an empty cell may be a blank of the square or padding around it.
 *
 * <p>Where blanks are written out, the square is the box around what is written. Where they are empty cells, it is the
 * whole sheet, less any empty rows or columns by which the sheet is not square.
 */
final class SheetReader {
    /** A sheet with more rows than this is not one square with padding. */
    private static final int MOST_ROWS = 16 * Square.LARGEST_ORDER;

    private final List<Line> rows = new ArrayList<>();
    private int width;
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom;
    private int right;
    private int filled;
    private long largestSymbol;
    private boolean writtenBlanks;

    private SheetReader() {}

    /** Null if the rest of the input is not a sheet that holds one square. */
    static @Nullable Square read(Lines in) throws BadInputException {
        SheetReader sheet = new SheetReader();
        for (Line line = in.peekRow(); line != null; line = in.peekRow()) {
            if (!line.isDelimited() || RowShape.isCompact(line, 0) || sheet.rows.size() == MOST_ROWS) {
                return null;
            }
            sheet.add(line);
            in.advance();
        }
        return sheet.rows.isEmpty() ? null : sheet.square(in);
    }

    private void add(Line line) {
        width = Math.max(width, line.cells());
        for (int field = 0; field < line.size(); field++) {
            char mark = line.length(field) == 1 ? line.charAt(field, 0) : 0;
            writtenBlanks |= Notation.isBlankMark(mark);
            largestSymbol = Math.max(largestSymbol, Math.max(Entry.letter(mark), line.value(field)));
            top = Math.min(top, rows.size());
            bottom = rows.size() + 1;
            left = Math.min(left, line.cell(field));
            right = Math.max(right, line.cell(field) + 1);
            filled++;
        }
        rows.add(line);
    }

    private @Nullable Square square(Lines in) throws BadInputException {
        int box = Math.max(bottom - top, right - left);
        boolean boxIsFull = filled > 0 && filled == box * box && largestSymbol <= box;
        int sheet = Math.min(rows.size(), width);
        int order = boxIsFull && (writtenBlanks || rows.size() != width) ? box : sheet;
        if (order > Square.LARGEST_ORDER
                || (filled > 0 && box > order)
                || (writtenBlanks && !boxIsFull && rows.size() != width)) {
            return null;
        }
        int firstRow = Math.max(0, bottom - order);
        int firstColumn = Math.max(0, right - order);
        @Nullable Entry[][] entries = new Entry[order][order];
        for (int row = 0; row < order; row++) {
            Line line = rows.get(firstRow + row);
            if (line.cells() < firstColumn + order) {
                throw line.error(line.size(), Message.of("latin.read.width", order, line.cells() - firstColumn));
            }
            for (int field = 0; field < line.size(); field++) {
                entries[row][line.cell(field) - firstColumn] = new Entry(line, field, Entry.WHOLE);
            }
        }
        Square square = new Written(entries, false).read(in);
        // Empty cells beside the symbols could as well be blanks of a larger square, or padding of a smaller one.
        boolean couldBeOtherwise = boxIsFull ? box < sheet : rows.size() != width;
        if (couldBeOtherwise && !writtenBlanks) {
            in.warn(rows.get(firstRow), Message.of("latin.read.padding", order));
        }
        return square;
    }
}
