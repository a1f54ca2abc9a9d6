package boardbench.text;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Splits text into rows of cells, and recognises the header row and the label column of a spreadsheet. */
final class Tables {
    /** Longer texts are not examined, which bounds the memory. The largest board has about a million cells. */
    private static final int MAX_CELLS = 1_100_000;

    private static final int MAX_ROWS = 50_000;
    private static final int MAX_TITLE_ROWS = 8;
    private static final Pattern COMMENT_OR_DIVIDER =
            Pattern.compile("\\s*+(?:%.*|//.*|```\\w*|[-=:|+ ]*[-=]{3}[-=:|+ ]*)");
    private static final Pattern NUMBERED = Pattern.compile("(\\D*+)(\\d{1,4})(\\D*+)");

    private Tables() {}

    /** The non-blank lines, without comments and dividers. */
    static List<TokenizedLine> rowsOf(String text) {
        List<TokenizedLine> rows = new ArrayList<>();
        int cells = 0;
        int lineNumber = 0;
        try {
            for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
                String line = lines.next();
                lineNumber++;
                if (cells > MAX_CELLS || rows.size() > MAX_ROWS || line.length() > MAX_CELLS) {
                    return List.of();
                }
                TokenizedLine row = CellTokenizer.tokenize(line, lineNumber, 0);
                if (row.size() > 0
                        && (line.length() > 1000
                                || !COMMENT_OR_DIVIDER.matcher(line).matches())) {
                    rows.add(row);
                    cells += row.size();
                }
            }
        } catch (BadInputException tooLong) {
            return List.of();
        }
        return rows;
    }

    /** If the text is one line of rows with {@code /} or {@code ;} between them, returns it with a row on each line. */
    static Optional<String> splitSharedLine(String text) {
        String line = text.strip();
        if (line.indexOf('\n') >= 0 || line.contains("//")) {
            return Optional.empty();
        }
        if (line.indexOf('/') > 0) {
            return Optional.of(line.replace('/', '\n'));
        }
        int end = line.indexOf(';');
        boolean hasRows = end > 0 && line.substring(0, end).strip().chars().anyMatch(c -> c == ' ' || c == ',');
        return hasRows ? Optional.of(line.replace(';', '\n')) : Optional.empty();
    }

    /**
     * The cells of each table that has a header row and a label column, with a warning for each. The list is empty unless
     * all rows belong to such tables, or are titles above them.
     */
    static List<List<TokenizedLine>> withoutLabels(List<TokenizedLine> allRows, LineReader in) {
        List<TokenizedLine> rows =
                allRows.stream().filter(row -> firstFilled(row) < row.size()).toList();
        List<List<TokenizedLine>> tables = new ArrayList<>();
        int titles = 0;
        for (int top = 0; top < rows.size(); ) {
            TokenizedLine header = rows.get(top);
            List<TokenizedLine> table = tableBelow(header, rows.subList(top + 1, rows.size()));
            if (!table.isEmpty()) {
                in.warn(header, Message.of("core.read.labels"));
                tables.add(table);
                titles = 0;
            } else if (titles++ < MAX_TITLE_ROWS && isTitle(header)) {
                in.warn(header, Message.of("core.read.skipped", header.toQuotedMessage()));
            } else {
                return List.of();
            }
            top += 1 + table.size();
        }
        in.markAsFallback();
        return tables;
    }

    private static boolean isTitle(TokenizedLine row) {
        int first = firstFilled(row);
        long numbers = IntStream.range(0, row.size()).filter(row::isNumber).count();
        return !row.isNumber(first) && numbers <= 1 && row.texts().stream().anyMatch(cell -> cell.length() > 1);
    }

    /** The labelled rows at the start of {@code below} without their labels, or none if {@code header} is no header. */
    private static List<TokenizedLine> tableBelow(TokenizedLine header, List<TokenizedLine> below) {
        if (below.size() < 2) {
            return List.of();
        }
        TokenizedLine first = below.get(0);
        int left = firstFilled(first);
        int end = header.size();
        while (header.length(end - 1) == 0) {
            end--;
        }
        // R and pandas print no cell above the labels.
        boolean lacksCorner = left == 0 && header.length(0) > 0 && header.size() == first.size() - 1;
        int right = lacksCorner ? end + 1 : end;
        if (right - left < 3 || (!lacksCorner && firstFilled(header) < left)) {
            return List.of();
        }
        List<String> columnLabels =
                header.slice(lacksCorner ? 0 : left + 1, end).texts();
        boolean cornerIsLabel = !lacksCorner
                && (header.isNumber(left) || isNumbering(header.slice(left, end).texts()));
        if (cornerIsLabel || !areLabels(columnLabels)) {
            return List.of();
        }
        List<String> rowLabels = new ArrayList<>();
        List<TokenizedLine> cells = new ArrayList<>();
        for (TokenizedLine row : below) {
            boolean fits = row.size() >= right
                    && firstFilled(row) == left
                    && firstFilled(row.slice(right, row.size())) == row.size() - right;
            if (!fits || row.texts().equals(header.texts())) {
                break;
            }
            rowLabels.add(row.text(left));
            cells.add(row.slice(left + 1, right));
        }
        return cells.size() > 1 && areLabels(rowLabels) ? cells : List.of();
    }

    private static int firstFilled(TokenizedLine row) {
        int cell = 0;
        while (cell < row.size() && row.length(cell) == 0) {
            cell++;
        }
        return cell;
    }

    private static boolean areLabels(List<String> cells) {
        boolean words = cells.stream()
                .allMatch(cell -> cell.codePoints().anyMatch(Character::isIdeographic)
                        || (cell.length() > 1 && cell.chars().anyMatch(Character::isLetter)));
        return (words && Set.copyOf(cells).size() == cells.size()) || isNumbering(cells);
    }

    /** Whether the cells count up from the start or down to it: {@code 0 1 2}, {@code 3 2 1}, {@code A B C}, {@code V1 V2}. */
    static boolean isNumbering(List<String> cells) {
        int[] numbers = cells.stream().mapToInt(Tables::numberOf).toArray();
        if (numbers.length < 2
                || Math.abs(numbers[1] - numbers[0]) != 1
                || cells.stream()
                                .map(cell -> NUMBERED.matcher(cell).replaceAll("$1#$3"))
                                .filter(form -> form.contains("#"))
                                .distinct()
                                .count()
                        > 1) {
            return false;
        }
        int lowest = Math.min(numbers[0], numbers[numbers.length - 1]);
        return (lowest == 0 || lowest == 1)
                && IntStream.range(1, numbers.length)
                        .allMatch(i -> numbers[i] - numbers[i - 1] == numbers[1] - numbers[0]);
    }

    /** The number in a label such as {@code 3}, {@code V3} or {@code C}, or a negative number if it has none. */
    private static int numberOf(String label) {
        Matcher numbered = NUMBERED.matcher(label);
        if (numbered.matches()) {
            return Integer.parseInt(numbered.group(2));
        }
        return label.matches("[A-Za-z]{1,2}")
                ? label.toUpperCase(Locale.ROOT).chars().reduce(0, (sum, c) -> 26 * sum + c - 'A' + 1)
                : -2;
    }
}
