package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/**
 * Covers the free cells of a small board by backtracking. It always goes on at the cell with the fewest ways to be
 * covered, weighed against how often that cell has been the cause of a dead end, and starts over with a growing
 * allowance. So the troubled corner of a board is soon tried first, and a local obstacle is proved without ever filling
 * the rest. A run that ends within its allowance has tried everything.
 */
final class CoverSearch {
    /** Taken cells surround the board, so that no index needs checking. */
    private final int stride;

    private final boolean[] free;
    private final int[] blame;

    /** For each of the twelve ways to cover a cell: the offsets of the two others, and the piece for cell (0, 0). */
    private final int[] second = new int[12];

    private final int[] third = new int[12];
    private final Piece[] ways = new Piece[12];
    private final Deque<Piece> placed = new ArrayDeque<>();
    private final Random random = new Random(1);
    private final int[] seenAt;
    private final int[] queue;
    private int flood;
    private long allowance;

    CoverSearch(StoredTiling laid) {
        TrominoBoard board = laid.board();
        stride = board.columns() + 2;
        free = new boolean[stride * (board.rows() + 2)];
        blame = new int[free.length];
        seenAt = new int[free.length];
        queue = new int[free.length];
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                free[(row + 1) * stride + column + 1] = laid.isFree(row, column);
            }
        }
        int way = 0;
        for (Quadrant open : Quadrant.values()) {
            for (Cell own : new Piece(0, 0, open).cells()) {
                ways[way] = new Piece(-own.row(), -own.column(), open);
                int[] others = ways[way].cells().stream()
                        .mapToInt(cell -> cell.row() * stride + cell.column())
                        .filter(offset -> offset != 0)
                        .toArray();
                second[way] = others[0];
                third[way++] = others[1];
            }
        }
    }

    Verdict.Kind run(TaskMonitor monitor) {
        for (long next = 100; !monitor.shouldStop(); next += next / 8) {
            allowance = next;
            if (cover(monitor)) {
                return Verdict.Kind.SOLVED;
            }
            if (allowance > 0) {
                return Verdict.Kind.IMPOSSIBLE;
            }
        }
        return Verdict.Kind.UNDECIDED;
    }

    List<Piece> pieces() {
        return List.copyOf(placed);
    }

    private boolean cover(TaskMonitor monitor) {
        int cell = tightest();
        if (cell < 0) {
            return true;
        }
        int start = random.nextInt(ways.length);
        for (int i = 0; i < ways.length && allowance > 0; i++) {
            int way = (start + i) % ways.length;
            if (fits(cell, way)) {
                set(cell, way, false);
                placed.addLast(ways[way].moved(cell / stride - 1, cell % stride - 1));
                if (!sealsOff(cell) && cover(monitor)) {
                    return true;
                }
                placed.removeLast();
                set(cell, way, true);
            }
        }
        if (allowance > 0) {
            blame[cell]++;
            allowance = monitor.shouldStop() ? 0 : allowance - 1;
        }
        return false;
    }

    /** The free cell to cover next, or -1 if none is left. */
    private int tightest() {
        int best = -1;
        double min = Double.MAX_VALUE;
        for (int cell = stride; cell < free.length - stride; cell++) {
            if (free[cell]) {
                int count = 0;
                for (int way = 0; way < ways.length; way++) {
                    count += fits(cell, way) ? 1 : 0;
                }
                if (count == 0) {
                    return cell;
                }
                double score = (count - 1.0) / (1 + blame[cell]);
                if (score < min) {
                    min = score;
                    best = cell;
                }
            }
        }
        return best;
    }

    /** Whether some free area beside the piece at a cell has a size that three does not divide. */
    private boolean sealsOff(int cell) {
        flood++;
        for (int down = -2; down <= 2; down++) {
            for (int right = -2; right <= 2; right++) {
                int start = cell + down * stride + right;
                if (start >= 0
                        && start < free.length
                        && free[start]
                        && seenAt[start] != flood
                        && area(start) % 3 != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private int area(int start) {
        int[] steps = {1, -1, stride, -stride};
        int size = 0;
        queue[size++] = start;
        seenAt[start] = flood;
        for (int i = 0; i < size; i++) {
            for (int step : steps) {
                int next = queue[i] + step;
                if (free[next] && seenAt[next] != flood) {
                    seenAt[next] = flood;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }

    private boolean fits(int cell, int way) {
        return free[cell + second[way]] && free[cell + third[way]];
    }

    private void set(int cell, int way, boolean isFree) {
        free[cell] = isFree;
        free[cell + second[way]] = isFree;
        free[cell + third[way]] = isFree;
    }
}
