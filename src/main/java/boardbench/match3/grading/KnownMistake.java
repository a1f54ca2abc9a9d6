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

/** Common bugs in students' programs. Each constant can simulate a program that has the bug. */
enum KnownMistake {
    /** Clears the rows before it scans the columns. */
    ROWS_FIRST,
    /** Marks a tile by negating it, so that a tile in two runs is unmarked again. */
    NEGATION,
    /** Clears three cells at a time during the scan, and so leaves the rest of a longer run. */
    IN_PLACE,
    /** Misses a run at the end of a row. */
    ROW_END,
    /** Misses a run at the end of a column. */
    COLUMN_END,
    /** Bounds the loop along a row by the number of rows. */
    ROW_BOUND,
    /** Bounds the loop along a column by the number of columns. */
    COLUMN_BOUND,
    /** Carries the run counter into the next row. */
    CARRY,
    /** Clears any connected group of three tiles. */
    GROUP,
    /** Also clears the tiles of the same colour that touch a run. */
    NEIGHBOURS,
    /** Does not reset the counter after a run. */
    NO_RESET,
    /** Clears only the first run of each line. */
    FIRST_ONLY,
    /** Misses a run of more than five. */
    UP_TO_FIVE;

    /** The board that a program with this bug would print. */
    Match3Board eliminate(Match3Board board) {
        int[][] cells = board.grid().toArray();
        Map<Cell, Integer> marks = new HashMap<>();
        for (boolean horizontal : List.of(true, false)) {
            Grid scanned = this == ROWS_FIRST || this == IN_PLACE
                    ? Grid.of(
                            board.rows(),
                            board.columns(),
                            (r, c) -> marks.containsKey(new Cell(r, c)) ? 0 : cells[r][c])
                    : board.grid();
            scannedLines(board, horizontal)
                    .forEach(line ->
                            markedCells(line, scanned, horizontal).forEach(cell -> marks.merge(cell, 1, Integer::sum)));
        }
        Collection<Cell> cleared = switch (this) {
            case NEGATION ->
                marks.keySet().stream()
                        .filter(cell -> marks.getOrDefault(cell, 0) == 1)
                        .toList();
            case GROUP ->
                scannedLines(board, true).stream()
                        .flatMap(List::stream)
                        .filter(cell -> connectedGroup(board, cell).size() >= Match3Board.MIN_RUN_LENGTH)
                        .toList();
            case NEIGHBOURS ->
                marks.keySet().stream()
                        .flatMap(cell -> connectedGroup(board, cell).stream())
                        .toList();
            default -> marks.keySet();
        };
        cleared.forEach(cell -> cells[cell.row()][cell.column()] = Match3Board.EMPTY);
        return new Match3Board(Grid.wrap(cells));
    }

    private static List<Cell> connectedGroup(Match3Board board, Cell cell) {
        return cell.floodFill(
                board.rows(),
                board.columns(),
                other -> board.grid().get(other) == board.grid().get(cell));
    }

    /** The rows or the columns, cut short or joined together in the way that the faulty program scans them. */
    private List<List<Cell>> scannedLines(Match3Board board, boolean horizontal) {
        int count = horizontal ? board.rows() : board.columns();
        int fullLength = horizontal ? board.columns() : board.rows();
        boolean usesWrongBound = this == (horizontal ? ROW_BOUND : COLUMN_BOUND);
        int length = usesWrongBound ? Math.min(fullLength, count) : fullLength;
        List<List<Cell>> lines = IntStream.range(0, count)
                .mapToObj(line -> IntStream.range(0, length)
                        .mapToObj(i -> horizontal ? new Cell(line, i) : new Cell(i, line))
                        .toList())
                .toList();
        return this == CARRY && horizontal
                ? List.of(lines.stream().flatMap(List::stream).toList())
                : lines;
    }

    /** The cells of one line that the faulty program marks. */
    private List<Cell> markedCells(List<Cell> line, Grid grid, boolean horizontal) {
        List<Cell> marked = new ArrayList<>();
        int carried = 0;
        for (int start = 0, end = 1; start < line.size(); end++) {
            if (end < line.size() && grid.get(line.get(end)) == grid.get(line.get(start))) {
                continue;
            }
            int length = end - start;
            boolean counts =
                    grid.get(line.get(start)) > Match3Board.EMPTY && length + carried >= Match3Board.MIN_RUN_LENGTH;
            boolean missed = (this == (horizontal ? ROW_END : COLUMN_END) && end == line.size())
                    || (this == FIRST_ONLY && !marked.isEmpty())
                    || (this == UP_TO_FIVE && length > 5);
            if (counts && !missed && (length > 1 || this != NO_RESET)) {
                int markedEnd = end;
                if (this == IN_PLACE) {
                    markedEnd -= length % Match3Board.MIN_RUN_LENGTH;
                } else if (carried > 0) {
                    markedEnd--;
                }
                marked.addAll(line.subList(start, markedEnd));
                carried = this == NO_RESET && !horizontal ? Match3Board.MIN_RUN_LENGTH : 0;
            }
            start = end;
        }
        return marked;
    }

    Message title() {
        return Message.of("match3.mistake." + name().toLowerCase(Locale.ROOT));
    }
}
