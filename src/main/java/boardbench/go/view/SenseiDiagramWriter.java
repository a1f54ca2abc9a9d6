package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.option.IntRange;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes moves as text diagrams for the Sensei's Library wiki. A diagram holds up to ten moves of alternating colours.
 */
public final class SenseiDiagramWriter {
    private static final int MAX_MOVES = 10;

    private SenseiDiagramWriter() {}

    /** Returns the diagrams for the figure that contains a step, with the moves up to that step. */
    public static String diagrams(GoTrace trace, int step) {
        FigureSplitter figures = trace.figures();
        GameLine line = figures.line();
        int index = figures.indexAt(step);
        int last = line.movesPlayed(step);
        StringJoiner diagrams = new StringJoiner("\n");
        int first = figures.moves(index).first();
        do {
            int end = Math.min(first, last);
            while (end < last
                    && end - first + 1 < MAX_MOVES
                    && line.move(end + 1).colour() != line.move(end).colour()) {
                end++;
            }
            IntRange steps =
                    new IntRange(end < first ? step : line.stepOf(first), end < first ? step : line.stepOf(end));
            Figure figure = new Figure(
                    trace.replay(),
                    new IntRange(first, end),
                    steps,
                    figures.get(index).area(),
                    0,
                    Set.of());
            Markup markup = end == last ? Markup.at(line, step) : Markup.NONE;
            diagrams.add(header(line, figure, first, end, step, markup)
                    + board(line, figure, first, steps.last(), markup)
                    + lines(markup, figure.area()));
            first = end + 1;
        } while (first <= last);
        return diagrams.toString();
    }

    /** The heading of a diagram with the moves {@code first} to {@code last}. Without moves, it shows the position at {@code step}. */
    private static String header(GameLine line, Figure figure, int first, int last, int step, Markup markup) {
        Size size = line.game().size();
        int number = last < first ? 1 : line.printedNumber(first);
        boolean wholeBoard = figure.area().rows() == size.rows()
                && figure.area().columns() == size.columns()
                && size.rows() == size.columns();
        // The wiki cannot put a letter on a stone, so such a footnote names the point instead.
        String notes = figure.footnotes().stream()
                .map(note -> note.targetName().matches("[A-Z]+") && note.point() != null
                        ? new Footnote(note.moves(), null, note.point(), SgfPoints.formatPrinted(note.point(), size))
                        : note)
                .map(note -> " " + note)
                .collect(Collectors.joining(";"));
        // Nor can it show a long label, or a mark on a numbered stone.
        String marks = markup.marks().entrySet().stream()
                .filter(mark -> symbol(figure.at(mark.getKey(), Integer.MAX_VALUE), mark.getValue(), markup)
                        .isEmpty())
                .filter(mark -> !mark.getValue().label().isEmpty())
                .map(mark ->
                        " (" + mark.getValue().label() + " = " + SgfPoints.formatPrinted(mark.getKey(), size) + ")")
                .sorted()
                .collect(Collectors.joining());
        boolean whiteFirst = (last >= first ? line.move(first).colour() : line.playerAfter(step)) == StoneColour.WHITE;
        String coordinates = wholeBoard ? "c" : "";
        String boardSize =
                size.rows() == size.columns() && size.rows() != Game.DEFAULT_SIDE ? Integer.toString(size.rows()) : "";
        String firstNumber = number > 1 ? "m" + number : "";
        return "$$" + (whiteFirst ? "W" : "B") + coordinates + boardSize + firstNumber + notes + marks + "\n";
    }

    private static String board(GameLine line, Figure figure, int first, int step, Markup markup) {
        Size size = line.game().size();
        CellRange area = figure.area();
        boolean left = area.left() == 0;
        boolean right = area.right() == size.columns();
        String edge = "$$ " + (left ? "+-" : "") + "-".repeat(2 * area.columns() - 1) + (right ? "-+" : "") + "\n";
        StringBuilder text = new StringBuilder(area.top() == 0 ? edge : "");
        for (int row = area.top(); row < area.bottom(); row++) {
            text.append(left ? "$$ |" : "$$");
            for (int column = area.left(); column < area.right(); column++) {
                PrintedStone stone = figure.at(new Cell(row, column), step);
                NodeMarks.Mark mark = markup.marks().get(new Cell(row, column));
                String symbol = mark == null ? "" : symbol(stone, mark, markup);
                text.append(' ');
                if (!symbol.isEmpty()) {
                    text.append(symbol);
                } else if (stone == null && markup.selected().contains(new Cell(row, column))) {
                    text.append('?');
                } else if (stone == null) {
                    text.append(GoBoardPicture.isStarPoint(row, column, size) ? ',' : '.');
                } else if (stone.label().matches("\\d+")) {
                    text.append((line.movesPlayed(stone.step()) - first + 1) % MAX_MOVES);
                } else {
                    text.append(stone.colour() == StoneColour.BLACK ? 'X' : 'O');
                }
            }
            text.append(right ? " |\n" : "\n");
        }
        return text.append(area.bottom() == size.rows() ? edge : "").toString();
    }

    /** Returns the wiki's symbol for a mark on a stone or an empty point, or an empty string if it has none. */
    private static String symbol(@Nullable PrintedStone stone, NodeMarks.Mark mark, Markup markup) {
        int shape = List.of("CR", "SQ", "TR", "MA").indexOf(mark.id());
        if (shape < 0) {
            // The wiki has only small letters. A capital is made small unless that letter is in use.
            String letter = mark.label().toLowerCase(Locale.ROOT);
            boolean free =
                    letter.equals(mark.label()) || !markup.marks().containsValue(new NodeMarks.Mark("LB", letter));
            return stone == null && free && letter.matches("[a-z]") ? letter : "";
        }
        if (stone == null) {
            return "CSTM".substring(shape, shape + 1);
        }
        return stone.label().matches("\\d+")
                ? ""
                : (stone.colour() == StoneColour.BLACK ? "B#YZ" : "W@QP").substring(shape, shape + 1);
    }

    /** Writes the lines and arrows. Their ends are a column and a row of the diagram, counted from 1. */
    private static String lines(Markup markup, CellRange area) {
        Function<Cell, String> name = end -> (end.column() - area.left() + 1) + ":" + (end.row() - area.top() + 1);
        return markup.lines().stream()
                .filter(line -> Stream.of(line.from(), line.to())
                        .allMatch(end -> area.intersects(end.row(), end.column(), 1, 1)))
                .map(line -> "$$ {" + (line.arrow() ? "AR " : "LN ") + name.apply(line.from()) + " "
                        + name.apply(line.to()) + "}\n")
                .collect(Collectors.joining());
    }
}
