package boardbench.text.grid;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A spreadsheet's notation for a range of cells, such as {@code B2:E5}. */
public final class RangeNotation {
    private static final String CELL = "\\$?([A-Z]{1,3})\\$?([1-9]\\d{0,6})";
    private static final Pattern RANGE = Pattern.compile(CELL + "(?: ?[:：] ?" + CELL + ")?");

    private RangeNotation() {}

    /** Accepts a single cell, either letter case, any two opposite corners, and the dollar signs of a formula. */
    public static Optional<CellRange> parse(String text) {
        Matcher range = RANGE.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!range.matches()) {
            return Optional.empty();
        }
        int second = range.group(3) == null ? 1 : 3;
        return Optional.of(CellRange.spanning(cell(range, 1), cell(range, second)));
    }

    public static String format(CellRange range) {
        return columnName(range.left()) + (range.top() + 1) + ":" + columnName(range.right() - 1) + range.bottom();
    }

    /** The letters of a column, which is counted from 0. */
    public static String columnName(int column) {
        return (column < 26 ? "" : columnName(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** The number of the column with these capital letters, counted from 1. */
    static int columnNumber(String letters) {
        return letters.chars().reduce(0, (sum, c) -> 26 * sum + c - 'A' + 1);
    }

    private static Cell cell(Matcher range, int group) {
        return new Cell(Integer.parseInt(range.group(group + 1)) - 1, columnNumber(range.group(group)) - 1);
    }
}
