package boardbench.go.model;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses and formats SGF points. A point is a column letter and a row letter, each from a to z and then A to Z. */
public final class SgfPoints {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final String PRINTED_COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    private static final Pattern PRINTED = Pattern.compile("([AB]?[A-HJ-Z])(\\d\\d?)");

    private SgfPoints() {}

    public static String format(Cell point) {
        return "" + LETTERS.charAt(point.column()) + LETTERS.charAt(point.row());
    }

    /** Returns the coordinate that a letter stands for, or -1 for any other character. */
    public static int index(char letter) {
        if (letter >= 'a' && letter <= 'z') {
            return letter - 'a';
        }
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 26 : -1;
    }

    /** Parses the point at the start of a value. The result is empty if that point is not on the board. */
    public static Optional<Cell> parseFirst(String value, Size size) {
        return value.length() < 2
                ? Optional.empty()
                : Optional.of(new Cell(index(value.charAt(1)), index(value.charAt(0))))
                        .filter(point -> point.isWithin(size.rows(), size.columns()));
    }

    /** Parses a list of points, expanding rectangles such as {@code aa:cc} and skipping points off the board. */
    public static List<Cell> parseList(List<String> values, Size size) {
        List<Cell> points = new ArrayList<>();
        for (String written : values) {
            String value = written.strip();
            if (value.length() == 2 || (value.length() == 5 && value.charAt(2) == ':')) {
                int[] xs = {index(value.charAt(0)), index(value.charAt(value.length() - 2))};
                int[] ys = {index(value.charAt(1)), index(value.charAt(value.length() - 1))};
                Arrays.sort(xs);
                Arrays.sort(ys);
                for (int row = ys[0]; row >= 0 && row <= Math.min(ys[1], size.rows() - 1); row++) {
                    for (int column = xs[0]; column >= 0 && column <= Math.min(xs[1], size.columns() - 1); column++) {
                        points.add(new Cell(row, column));
                    }
                }
            }
        }
        return points;
    }

    /** Parses a point as books print it, such as {@code Q16}. Columns are lettered without I, and row 1 is the bottom. */
    public static Optional<Cell> parsePrinted(String name, Size size) {
        Matcher printed = PRINTED.matcher(name.toUpperCase(Locale.ROOT));
        if (!printed.matches()) {
            return Optional.empty();
        }
        int column = printed.group(1)
                        .chars()
                        .reduce(
                                0,
                                (sum, letter) -> sum * PRINTED_COLUMNS.length() + PRINTED_COLUMNS.indexOf(letter) + 1)
                - 1;
        Cell point = new Cell(size.rows() - Integer.parseInt(printed.group(2)), column);
        return point.isWithin(size.rows(), size.columns()) ? Optional.of(point) : Optional.empty();
    }

    /** Formats a point as books print it and as engines name it, such as {@code Q16}. The column after Z is AA. */
    public static String formatPrinted(Cell point, Size size) {
        int count = PRINTED_COLUMNS.length();
        String prefix = point.column() < count ? "" : "" + PRINTED_COLUMNS.charAt(point.column() / count - 1);
        return prefix + PRINTED_COLUMNS.charAt(point.column() % count) + (size.rows() - point.row());
    }

    /** Formats a rectangle of points. */
    public static String format(CellRange area) {
        String first = format(new Cell(area.top(), area.left()));
        String last = format(new Cell(area.bottom() - 1, area.right() - 1));
        return first.equals(last) ? first : first + ":" + last;
    }
}
