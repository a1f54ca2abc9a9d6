package boardbench.match3.model;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Runs of one colour that are joined by shared tiles. Its cells are in reading order. */
public record Match(int colour, Shape shape, List<Cell> cells) {
    /** One run; two that meet at both their ends, at one's end, or at neither's; or more than two. */
    public enum Shape {
        LINE,
        L,
        T,
        CROSS,
        COMPOUND;

        /** The name that programs see. */
        public String id() {
            return name().length() == 1 ? name() : name().toLowerCase(Locale.ROOT);
        }
    }

    private record Run(Cell first, Cell last) {
        boolean endsAt(Cell cell) {
            return first.equals(cell) || last.equals(cell);
        }
    }

    /** The first {@code most} matches of an elimination, in the reading order of their first tiles. */
    public static List<Match> findAll(Elimination elimination, int max) {
        Match3Board board = elimination.before();
        // Bit 0 says that a cell's run across has been followed, and bit 1 its run down.
        byte[] followed = new byte[board.rows() * board.columns()];
        List<Match> matches = new ArrayList<>();
        for (int index = 0; index < followed.length && matches.size() < max; index++) {
            if (followed[index] == 0 && elimination.clears(index / board.columns(), index % board.columns())) {
                matches.add(collectMatch(board, new Cell(index / board.columns(), index % board.columns()), followed));
            }
        }
        return matches;
    }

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
                List<Cell> line = run.last().lineTo(run.first());
                if (line.size() >= Match3Board.MIN_RUN_LENGTH - 1) {
                    runs.add(run);
                    line.add(run.last());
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
        return across.endsAt(shared) != down.endsAt(shared) ? Shape.T : across.endsAt(shared) ? Shape.L : Shape.CROSS;
    }

    /** Such as "cross of 6". */
    public Message title() {
        return Message.of("match3.shape." + shape.name().toLowerCase(Locale.ROOT), cells.size());
    }
}
