package boardbench.match3.model;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** One or more runs of the same colour that are joined by shared tiles. The cells are in reading order. */
public record Match(int colour, Shape shape, List<Cell> cells) {
    /**
     * {@code LINE} is a single run. Two runs form an {@code L} if the shared tile is at an end of both, a {@code T} if
     * it is at an end of one, and otherwise a {@code CROSS}. More than two runs are {@code COMPOUND}.
     */
    public enum Shape {
        LINE,
        L,
        T,
        CROSS,
        COMPOUND;

        /** The name used in JSON output. */
        public String id() {
            return name().length() == 1 ? name() : name().toLowerCase(Locale.ROOT);
        }
    }

    private record Run(Cell first, Cell last) {
        boolean endsAt(Cell cell) {
            return first.equals(cell) || last.equals(cell);
        }
    }

    /** The first {@code max} matches of an elimination, in the reading order of their first tiles. */
    public static List<Match> findAll(Elimination elimination, int max) {
        Match3Board board = elimination.before();
        // For each cell, bit 0 is set once its horizontal run has been followed, and bit 1 for its vertical run.
        byte[] followed = new byte[board.rows() * board.columns()];
        List<Match> matches = new ArrayList<>();
        for (int index = 0; index < followed.length && matches.size() < max; index++) {
            if (followed[index] == 0 && elimination.clears(index / board.columns(), index % board.columns())) {
                matches.add(collectMatch(board, new Cell(index / board.columns(), index % board.columns()), followed));
            }
        }
        return matches;
    }

    /** Follows the runs through {@code start}, then the runs through their tiles, until no new tile is found. */
    private static Match collectMatch(Match3Board board, Cell start, byte[] followed) {
        List<Cell> cells = new ArrayList<>(List.of(start));
        List<Run> runs = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            for (int down = 0; down <= 1; down++) {
                Cell cell = cells.get(i);
                if ((followed[cell.row() * board.columns() + cell.column()] >> down & 1) != 0) {
                    continue;
                }
                Run run = new Run(endOfRun(board, cell, -down, down - 1), endOfRun(board, cell, down, 1 - down));
                List<Cell> line = new ArrayList<>(run.last().lineTo(run.first()));
                line.add(run.last());
                if (line.size() >= Match3Board.MIN_RUN_LENGTH) {
                    runs.add(run);
                    for (Cell member : line) {
                        int index = member.row() * board.columns() + member.column();
                        if (followed[index] == 0 && !member.equals(start)) {
                            cells.add(member);
                        }
                        followed[index] |= (byte) (1 << down);
                    }
                }
            }
        }
        cells.sort(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));
        return new Match(board.grid().get(start), shapeOf(runs), cells);
    }

    /** The last cell with the same colour as {@code from}, going in the given direction. */
    private static Cell endOfRun(Match3Board board, Cell from, int down, int right) {
        Cell end = from;
        while (true) {
            Cell next = new Cell(end.row() + down, end.column() + right);
            if (!next.isWithin(board.rows(), board.columns())
                    || board.grid().get(next) != board.grid().get(from)) {
                return end;
            }
            end = next;
        }
    }

    private static Shape shapeOf(List<Run> runs) {
        if (runs.size() != 2) {
            return runs.size() == 1 ? Shape.LINE : Shape.COMPOUND;
        }
        Run across = runs.get(runs.get(0).first().row() == runs.get(0).last().row() ? 0 : 1);
        Run down = runs.get(1 - runs.indexOf(across));
        Cell shared = new Cell(across.first().row(), down.first().column());
        if (across.endsAt(shared) && down.endsAt(shared)) {
            return Shape.L;
        }
        return across.endsAt(shared) || down.endsAt(shared) ? Shape.T : Shape.CROSS;
    }

    /** A description such as "cross of 6". */
    public Message title() {
        return Message.of("match3.shape." + shape.name().toLowerCase(Locale.ROOT), cells.size());
    }
}
