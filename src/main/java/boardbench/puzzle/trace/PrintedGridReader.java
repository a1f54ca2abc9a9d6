package boardbench.puzzle.trace;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.puzzle.trace.TracedBoard.PrintedCell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where each value of a grid stands in an output that may be unfinished, or have prompts. */
final class PrintedGridReader {
    private static final Pattern LINE = Pattern.compile("[^\\n\\]]+");
    private static final Pattern PROMPT = Pattern.compile("^.*(?:\\p{L}\\p{Ll}|[:：=>？\\p{IsIdeographic}])");
    private static final Pattern VALUE = Pattern.compile("-?\\d+(?:\\.0*)?|[^\\s\\d,;|\\[()'\"-]");

    private PrintedGridReader() {}

    /** The last grid counts, or as much of it as has been printed. */
    static List<PrintedCell> read(String output, Size size) {
        List<List<MatchResult>> rows = new ArrayList<>();
        for (Matcher line = LINE.matcher(output); line.find(); ) {
            Matcher prompt = PROMPT.matcher(line.group());
            int start = line.start() + (prompt.find() ? prompt.end() : 0);
            List<MatchResult> values =
                    VALUE.matcher(output).region(start, line.end()).results().toList();
            boolean isUnfinished = line.end() == output.length() && !values.isEmpty() && values.size() < size.columns();
            if (values.size() == size.columns()
                    || (isUnfinished && (rows.isEmpty() || rows.size() % size.rows() > 0))) {
                rows.add(values);
            }
        }
        List<PrintedCell> cells = new ArrayList<>();
        int first = Math.max(0, rows.size() - size.rows());
        for (int row = first; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                MatchResult value = rows.get(row).get(column);
                cells.add(new PrintedCell(
                        new Cell(row - first, column),
                        value.group().replaceAll("^0+(?=\\d)|(?<=\\d)\\.0*", ""),
                        value.end() - 1));
            }
        }
        return cells;
    }
}
