package boardbench.match3.grading;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.match3.model.Match3Board;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The mistakes that students' programs are known to have, each as the elimination that such a program makes. */
enum KnownMistake {
    ROWS_FIRST,
    NEGATION,
    IN_PLACE,
    ROW_END,
    COLUMN_END,
    ROW_BOUND,
    COLUMN_BOUND,
    CARRY,
    GROUP,
    NEIGHBOURS,
    NO_RESET,
    FIRST_ONLY,
    UP_TO_FIVE;

    Match3Board eliminate(Match3Board tiles) {
        int[][] cells = tiles.grid().toArray();
        Map<Cell, Integer> marks = new HashMap<>();
        for (boolean across : List.of(true, false)) {
            Grid seen = this == ROWS_FIRST || this == IN_PLACE
                    ? Grid.of(
                            tiles.rows(),
                            tiles.columns(),
                            (r, c) -> marks.containsKey(new Cell(r, c)) ? 0 : cells[r][c])
                    : tiles.grid();
            lines(tiles, across)
                    .forEach(line -> marked(line, seen, across).forEach(cell -> marks.merge(cell, 1, Integer::sum)));
        }
        Collection<Cell> cleared = switch (this) {
            case NEGATION ->
                marks.keySet().stream()
                        .filter(cell -> marks.getOrDefault(cell, 0) == 1)
                        .toList();
            case GROUP ->
                lines(tiles, true).stream()
                        .flatMap(List::stream)
                        .filter(cell -> group(tiles, cell).size() >= Match3Board.SHORTEST_RUN)
                        .toList();
            case NEIGHBOURS ->
                marks.keySet().stream()
                        .flatMap(cell -> group(tiles, cell).stream())
                        .toList();
            default -> marks.keySet();
        };
        cleared.forEach(cell -> cells[cell.row()][cell.column()] = Match3Board.EMPTY);
        return new Match3Board(Grid.wrap(cells));
    }

    private static List<Cell> group(Match3Board tiles, Cell cell) {
        return cell.connected(
                tiles.rows(),
                tiles.columns(),
                other -> tiles.grid().get(other) == tiles.grid().get(cell));
    }

    /** The rows or the columns, as far as the program scans them. */
    private List<List<Cell>> lines(Match3Board tiles, boolean across) {
        int count = across ? tiles.rows() : tiles.columns();
        int length = Math.min(
                across ? tiles.columns() : tiles.rows(),
                this == (across ? ROW_BOUND : COLUMN_BOUND) ? count : Integer.MAX_VALUE);
        List<List<Cell>> lines = IntStream.range(0, count)
                .mapToObj(line -> IntStream.range(0, length)
                        .mapToObj(i -> across ? new Cell(line, i) : new Cell(i, line))
                        .toList())
                .toList();
        return this == CARRY && across
                ? List.of(lines.stream().flatMap(List::stream).toList())
                : lines;
    }

    private List<Cell> marked(List<Cell> line, Grid grid, boolean across) {
        List<Cell> marked = new ArrayList<>();
        int carried = 0;
        for (int start = 0, end = 1; start < line.size(); end++) {
            if (end < line.size() && grid.get(line.get(end)) == grid.get(line.get(start))) {
                continue;
            }
            int length = end - start;
            boolean counts =
                    grid.get(line.get(start)) > Match3Board.EMPTY && length + carried >= Match3Board.SHORTEST_RUN;
            boolean missed = (this == (across ? ROW_END : COLUMN_END) && end == line.size())
                    || (this == FIRST_ONLY && !marked.isEmpty())
                    || (this == UP_TO_FIVE && length > 5);
            if (counts && !missed && (length > 1 || this != NO_RESET)) {
                marked.addAll(line.subList(start, this == IN_PLACE ? end - length % 3 : end - (carried > 0 ? 1 : 0)));
                carried = this == NO_RESET && !across ? Match3Board.SHORTEST_RUN : 0;
            }
            start = end;
        }
        return marked;
    }

    Message title() {
        return Message.of("match3.slip." + name().toLowerCase(Locale.ROOT));
    }
}
