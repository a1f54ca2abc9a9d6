package boardbench.puzzle.grading;

import boardbench.core.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds a grid of numbers among the prompts, banners and rulers of a program's output. Values may be separated by white
 * space, commas, bars or brackets, or stand in fixed-width columns. One value of a row may be a short mark.
 *
 * @param markWords the longer words, in lower case, that programs for this puzzle print as a mark
 */
public record GridFinder(Size size, Set<String> markWords) {
    private static final Pattern SEPARATORS = Pattern.compile("(?U)[\\s,;，|\\[\\](){}'\"\\u2500-\\u257F]+");
    private static final Pattern DIVIDER = Pattern.compile("(?U)[-=+_~*|\\[\\],\\s\\u2500-\\u257F]*+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final Pattern MARK = Pattern.compile("[^\\d:：]{1,2}|(?i)none|null");
    private static final Pattern PROMPT = Pattern.compile("^.*(?:[\\p{L}&&[^xX]]{2}|[:：=>?？\\p{IsIdeographic}])[.。!]*");
    private static final Pattern NESTED_LIST = Pattern.compile("\\[\\s*\\[[^:]*?]\\s*]");
    private static final Pattern PADDING = Pattern.compile("(?<![\\d.])0+(?=\\d)|(?<=\\d)\\.0*(?![\\d.])");

    /**
     * The last {@code count} grids, as rows of values with single spaces. On a single grid of one row
     * or at most two columns, a line of other numbers looks like a row, so every possible reading is returned.
     */
    public List<String> find(String output, int count) {
        List<String> lines = lines(output);
        boolean ambiguous = count == 1 && (size.rows() == 1 || size.columns() <= 2);
        List<String> grids = new ArrayList<>();
        for (List<String> run : runsOfRows(lines)) {
            if (ambiguous || run.size() % size.rows() == 0) {
                for (int end = size.rows(); end <= run.size(); end += ambiguous ? 1 : size.rows()) {
                    grids.add(String.join("\n", run.subList(end - size.rows(), end)) + "\n");
                }
            }
        }
        if (grids.size() < count) {
            return count == 1 ? withoutRows(lines) : List.of();
        }
        if (ambiguous) {
            Collections.reverse(grids);
            return grids.stream().limit(8).toList();
        }
        return List.of(String.join("", grids.subList(grids.size() - count, grids.size())));
    }

    /** The lines that are not blank or dividers. Each inner list of a nested list becomes one line. */
    public static List<String> lines(String output) {
        String text = output.replaceAll("\u001B\\[[\\d;]*[A-Za-z]", "");
        text = NESTED_LIST
                .matcher(text)
                .replaceAll(list -> Matcher.quoteReplacement(
                        "\n" + list.group().replace('\n', ' ').replace("]", "\n")));
        return text.lines().filter(line -> !DIVIDER.matcher(line).matches()).toList();
    }

    public static List<String> values(String line) {
        if (isPlain(line)) {
            List<String> values = new ArrayList<>();
            for (AnswerTokens tokens = new AnswerTokens(line, ""); tokens.hasNext(); ) {
                values.add(tokens.next());
            }
            return values;
        }
        return SEPARATORS
                .splitAsStream(PADDING.matcher(line).replaceAll(""))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** The rest of a line after a prompt that did not end with a line break. */
    public static String afterPrompt(String line) {
        return isPlain(line) ? line : PROMPT.matcher(line).replaceFirst("");
    }

    /** Whether a line has only unpadded numbers and spaces. A large answer is made of such lines, and they need no pattern. */
    private static boolean isPlain(String line) {
        boolean startsValue = true;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean padded = startsValue && c == '0' && i + 1 < line.length() && line.charAt(i + 1) > ' ';
            startsValue = c <= ' ';
            if (padded || (!startsValue && (c < '0' || c > '9'))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isNumber(String value) {
        return NUMBER.matcher(value).matches();
    }

    /** Groups consecutive rows. A row after a prompt counts only if the rows below it are one short of a grid. */
    private List<List<String>> runsOfRows(List<String> lines) {
        List<List<String>> runs = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            List<String> first = next == 0 ? List.of() : row(afterPrompt(lines.get(next - 1)));
            List<String> run = new ArrayList<>();
            while (next < lines.size()) {
                List<String> row = row(lines.get(next++));
                if (row.isEmpty()) {
                    break;
                }
                run.add(String.join(" ", row));
            }
            if (!first.isEmpty() && (run.size() + 1) % size.rows() == 0) {
                run.add(0, String.join(" ", first));
            }
            runs.add(run);
        }
        if (size.rows() == 1 && !lines.isEmpty()) {
            String last = lines.get(lines.size() - 1);
            List<String> row = row(afterPrompt(last));
            if (!row.isEmpty() && row(last).isEmpty()) {
                runs.add(List.of(String.join(" ", row)));
            }
        }
        return runs;
    }

    /** The values of a line, or an empty list if the line is not a row of the grid. */
    private List<String> row(String line) {
        int columns = size.columns();
        List<String> values = values(line);
        if (values.size() < columns) {
            values = fixedWidthFields(line, columns);
        }
        return values.size() == columns && isNumeric(values) ? values : List.of();
    }

    private boolean isNumeric(List<String> values) {
        List<String> others = values.stream().filter(value -> !isNumber(value)).toList();
        return others.isEmpty() || (others.size() == 1 && values.size() > 1 && isMark(others.get(0)));
    }

    private boolean isMark(String value) {
        return MARK.matcher(value).matches() || markWords.contains(value.toLowerCase(Locale.ROOT));
    }

    /** Splits a line of equally wide fields, aligned left or right, whose numbers may touch. */
    private static List<String> fixedWidthFields(String line, int columns) {
        int width = line.length() / columns;
        if (width < 2 || line.length() % columns != 0) {
            return List.of();
        }
        return IntStream.range(0, columns)
                .mapToObj(column ->
                        line.substring(column * width, (column + 1) * width).strip())
                .toList();
    }

    /** Reads a grid whose rows start with their own numbers, or whose values are not broken into rows. */
    private List<String> withoutRows(List<String> lines) {
        List<List<String>> numeric = lines.stream()
                .map(line -> values(line.replaceFirst("^\\s*(\\d+):", "$1 ")))
                .filter(this::isNumeric)
                .toList();
        List<List<String>> numbered =
                numeric.stream().filter(row -> row.size() == size.columns() + 1).toList();
        boolean hasRuler = numbered.size() == size.rows()
                && size.rows() > 1
                && IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, size.rows())
                                .allMatch(row -> numbered.get(row).get(0).equals(Integer.toString(first + row))));
        List<String> values = (hasRuler ? numbered : numeric)
                .stream().flatMap(row -> row.stream().skip(hasRuler ? 1 : 0)).toList();
        boolean unbroken = numeric.size() == 1 || numeric.size() == values.size();
        return (hasRuler || unbroken) && values.size() == size.rows() * size.columns()
                ? List.of(String.join(" ", values) + "\n")
                : List.of();
    }
}
