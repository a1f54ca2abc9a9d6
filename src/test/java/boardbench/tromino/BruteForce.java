package boardbench.tromino;

import boardbench.core.Cell;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Independent checks that know only the rules: whether a grid is a tiling, and how many there are. */
public final class BruteForce {
    private BruteForce() {}

    public static boolean isTiling(int[][] grid, Cell hole) {
        Map<Integer, List<Cell>> pieces = new TreeMap<>();
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[0].length; column++) {
                pieces.computeIfAbsent(grid[row][column], label -> new ArrayList<>())
                        .add(new Cell(row, column));
            }
        }
        if (!Objects.equals(pieces.remove(0), hole == null ? null : List.of(hole))) {
            return false;
        }
        return pieces.keySet().stream().allMatch(label -> label >= 1 && label <= pieces.size())
                && pieces.values().stream()
                        .allMatch(cells ->
                                cells.size() == 3 && span(cells, Cell::row) == 1 && span(cells, Cell::column) == 1);
    }

    private static int span(List<Cell> cells, ToIntFunction<Cell> axis) {
        IntSummaryStatistics range = cells.stream().mapToInt(axis).summaryStatistics();
        return range.getMax() - range.getMin();
    }

    public static long count(TrominoBoard board) {
        Set<Cell> free = new LinkedHashSet<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                free.add(new Cell(row, column));
            }
        }
        free.remove(board.hole());
        board.placedPieces().forEach(piece -> piece.cells().forEach(free::remove));
        return count(free);
    }

    private static long count(Set<Cell> free) {
        if (free.isEmpty()) {
            return 1;
        }
        int r = free.iterator().next().row();
        int c = free.iterator().next().column();
        long ways = 0;
        for (int[] others : new int[][] {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}}) {
            List<Cell> cells = List.of(
                    new Cell(r, c), new Cell(r + others[0], c + others[1]), new Cell(r + others[2], c + others[3]));
            if (free.containsAll(cells)) {
                Set<Cell> rest = new LinkedHashSet<>(free);
                cells.forEach(rest::remove);
                ways += count(rest);
            }
        }
        return ways;
    }
}
