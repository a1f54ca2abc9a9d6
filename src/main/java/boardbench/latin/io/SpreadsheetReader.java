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
 * Reads one square from a spreadsheet, where an empty cell may be a blank of the square or padding around it.
 *
 * <p>If blanks are written out, for example as dots, the square is the bounding box of the non-empty cells. Otherwise
 * it is the whole sheet, after dropping empty rows or columns to make the sheet square.
 */
final class SpreadsheetReader {
    /** A sheet with more rows than this is not one square with padding. */
    private static final int MAX_ROWS = 16 * LatinSquare.MAX_ORDER;

    private final List<TokenizedLine> rows = new ArrayList<>();
    private int width;
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom;
    private int right;
    private int filledCells;
    private long largestSymbol;
    private boolean hasBlankMarks;

    private SpreadsheetReader() {}

    /** Returns null if the rest of the input is not a spreadsheet with exactly one square. */
    static @Nullable LatinSquare read(LineReader in) throws BadInputException {
        SpreadsheetReader sheet = new SpreadsheetReader();
        for (TokenizedLine line = in.peekIncludingEmpty(); line != null; line = in.peekIncludingEmpty()) {
            if (!line.isDelimited() || LineClassifier.isCompact(line, 0) || sheet.rows.size() == MAX_ROWS) {
                return null;
            }
            sheet.add(line);
            in.advance();
        }
        return sheet.rows.isEmpty() ? null : sheet.toSquare(in);
    }

    private void add(TokenizedLine line) {
        width = Math.max(width, line.cellCount());
        for (int field = 0; field < line.size(); field++) {
            char mark = line.length(field) == 1 ? line.charAt(field, 0) : 0;
            hasBlankMarks |= Notation.isBlankMark(mark) || RawCell.isMissingValue(line, field);
            largestSymbol = Math.max(largestSymbol, Math.max(RawCell.letterNumber(mark), line.value(field)));
            top = Math.min(top, rows.size());
            bottom = rows.size() + 1;
            left = Math.min(left, line.cell(field));
            right = Math.max(right, line.cell(field) + 1);
            filledCells++;
        }
        rows.add(line);
    }

    private @Nullable LatinSquare toSquare(LineReader in) throws BadInputException {
        int boxSide = Math.max(bottom - top, right - left);
        boolean boxIsFull = filledCells > 0 && filledCells == boxSide * boxSide && largestSymbol <= boxSide;
        int sheetSide = Math.min(rows.size(), width);
        int order = boxIsFull && (hasBlankMarks || rows.size() != width) ? boxSide : sheetSide;
        if (order > LatinSquare.MAX_ORDER
                || (filledCells > 0 && boxSide > order)
                || (hasBlankMarks && !boxIsFull && rows.size() != width)) {
            return null;
        }
        int firstRow = Math.max(0, bottom - order);
        int firstColumn = Math.max(0, right - order);
        @Nullable RawCell[][] cells = new RawCell[order][order];
        for (int row = 0; row < order; row++) {
            TokenizedLine line = rows.get(firstRow + row);
            if (line.cellCount() < firstColumn + order) {
                throw line.error(line.size(), Message.of("latin.read.width", order, line.cellCount() - firstColumn));
            }
            for (int field = 0; field < line.size(); field++) {
                cells[row][line.cell(field) - firstColumn] = new RawCell(line, field, RawCell.WHOLE_FIELD);
            }
        }
        LatinSquare square = new RawSquare(cells, false).toSquare(in);
        // Empty cells next to the symbols could be blanks of a larger square or padding around a smaller one.
        boolean ambiguous = boxIsFull ? boxSide < sheetSide : rows.size() != width;
        if (ambiguous && !hasBlankMarks) {
            in.warn(rows.get(firstRow), Message.of("latin.read.padding", order));
        }
        return square;
    }
}
