package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.StoneColour;
import boardbench.puzzle.IntRange;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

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
            diagrams.add(header(line, figure, first, end) + board(line, figure, first, steps.last()));
            first = end + 1;
        } while (first <= last);
        return diagrams.toString();
    }

    private static String header(GameLine line, Figure figure, int first, int last) {
        Size size = line.game().size();
        int number = last < first ? 1 : line.printedNumber(first);
        boolean wholeBoard = figure.area().rows() == size.rows()
                && figure.area().columns() == size.columns()
                && size.rows() == size.columns();
        // The wiki cannot put a letter on a stone, so such a footnote names the point instead.
        String notes = figure.footnotes().stream()
                .map(note -> note.targetName().matches("[A-Z]+") && note.point() != null
                        ? new Footnote(note.moves(), null, note.point(), GoCoordinates.bookName(note.point(), size))
                        : note)
                .map(note -> " " + note)
                .collect(Collectors.joining(";"));
        boolean whiteFirst = last >= first && line.move(first).colour() == StoneColour.WHITE;
        String coordinates = wholeBoard ? "c" : "";
        String boardSize = wholeBoard && size.rows() != Game.DEFAULT_SIDE ? Integer.toString(size.rows()) : "";
        String firstNumber = number > 1 ? "m" + number : "";
        return "$$" + (whiteFirst ? "W" : "B") + coordinates + boardSize + firstNumber + notes + "\n";
    }

    private static String board(GameLine line, Figure figure, int first, int step) {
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
                text.append(' ');
                if (stone == null) {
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
}
