package boardbench.match3;

import boardbench.core.Cell;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Swap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** An independent check for the tests and the baseline for the benchmark. It scans every cell in every round. */
public final class RescanOracle {
    private RescanOracle() {}

    private static boolean[][] markRuns(int[][] cells) {
        boolean[][] marked = new boolean[cells.length][cells[0].length];
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells[0].length; c++) {
                int colour = cells[r][c];
                if (colour > 0 && c >= 2 && cells[r][c - 1] == colour && cells[r][c - 2] == colour) {
                    Arrays.fill(marked[r], c - 2, c + 1, true);
                }
                if (colour > 0 && r >= 2 && cells[r - 1][c] == colour && cells[r - 2][c] == colour) {
                    for (int back = 0; back < 3; back++) {
                        marked[r - back][c] = true;
                    }
                }
            }
        }
        return marked;
    }

    /** Clears the runs in place, and returns the number of cleared tiles. */
    public static int eliminate(int[][] cells) {
        boolean[][] marked = markRuns(cells);
        int count = 0;
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells[0].length; c++) {
                if (marked[r][c]) {
                    cells[r][c] = 0;
                    count++;
                }
            }
        }
        return count;
    }

    /** Plays the whole cascade in place, and returns the number of cleared tiles. */
    public static int cascade(int[][] cells) {
        int total = 0;
        int[] column = new int[cells.length];
        for (int cleared = eliminate(cells); cleared > 0; cleared = eliminate(cells)) {
            total += cleared;
            for (int c = 0; c < cells[0].length; c++) {
                int tiles = 0;
                for (int[] row : cells) {
                    column[tiles] = row[c];
                    tiles += row[c] > 0 ? 1 : 0;
                }
                for (int r = cells.length - 1; r >= 0; r--) {
                    cells[r][c] = cells[r][c] < 0 ? -1 : tiles > 0 ? column[--tiles] : 0;
                }
            }
        }
        return total;
    }

    public static List<Swap> swaps(Match3Board board) {
        List<Swap> swaps = new ArrayList<>();
        for (int way = 0; way < 2 * board.rows() * board.columns(); way++) {
            Cell a = new Cell(way / 2 / board.columns(), way / 2 % board.columns());
            Cell b = new Cell(a.row() + way % 2, a.column() + 1 - way % 2);
            if (b.isWithin(board.rows(), board.columns())
                    && Math.min(board.grid().get(a), board.grid().get(b)) > 0
                    && board.grid().get(a) != board.grid().get(b)) {
                int[][] cells = board.grid().toArray();
                cells[a.row()][a.column()] = board.grid().get(b);
                cells[b.row()][b.column()] = board.grid().get(a);
                boolean[][] marked = markRuns(cells);
                if (marked[a.row()][a.column()] || marked[b.row()][b.column()]) {
                    swaps.add(new Swap(a, b, cascade(cells), 0, 0));
                }
            }
        }
        swaps.sort(Comparator.comparingInt(swap -> -swap.clearedCount()));
        return swaps;
    }
}
