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
 * Covers the free cells of a small board by backtracking with restarts.
 *
 * <p>The search always continues at the cell with the fewest possible placements, and prefers cells that have often
 * caused dead ends. After a number of dead ends it restarts with a higher limit. The difficult part of a board is
 * therefore soon tried first, and a local obstacle is proved without filling the rest. A run that fails before reaching
 * its limit has tried everything, so no tiling exists.
 */
final class CoverSearch {
    /**
     * The length of a row in the arrays. A border of occupied cells surrounds the board, so no index needs checking.
     */
    private final int stride;

    private final boolean[] free;
    private final int[] deadEndCounts;

    /**
     * A cell can be covered in twelve ways. These arrays hold, for each way, the index offsets of the two other cells
     * and the piece that would cover cell (0, 0).
     */
    private final int[] secondCellOffsets = new int[12];

    private final int[] thirdCellOffsets = new int[12];
    private final Piece[] placements = new Piece[12];
    private final Deque<Piece> placed = new ArrayDeque<>();
    private final Random random = new Random(1);
    private final int[] lastFloodFill;
    private final int[] queue;
    private int floodFillId;
    private long deadEndsLeft;

    CoverSearch(StoredTiling tiling) {
        TrominoBoard board = tiling.board();
        stride = board.columns() + 2;
        free = new boolean[stride * (board.rows() + 2)];
        deadEndCounts = new int[free.length];
        lastFloodFill = new int[free.length];
        queue = new int[free.length];
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                free[(row + 1) * stride + column + 1] = tiling.isFree(row, column);
            }
        }
        int placement = 0;
        for (Quadrant missingCorner : Quadrant.values()) {
            for (Cell anchor : new Piece(0, 0, missingCorner).cells()) {
                placements[placement] = new Piece(-anchor.row(), -anchor.column(), missingCorner);
                int[] others = placements[placement].cells().stream()
                        .mapToInt(cell -> cell.row() * stride + cell.column())
                        .filter(offset -> offset != 0)
                        .toArray();
                secondCellOffsets[placement] = others[0];
                thirdCellOffsets[placement++] = others[1];
            }
        }
    }

    Verdict.Kind run(TaskMonitor monitor) {
        for (long limit = 100; !monitor.shouldStop(); limit += limit / 8) {
            deadEndsLeft = limit;
            if (cover(monitor)) {
                return Verdict.Kind.SOLVED;
            }
            if (deadEndsLeft > 0) {
                return Verdict.Kind.IMPOSSIBLE;
            }
        }
        return Verdict.Kind.UNDECIDED;
    }

    List<Piece> pieces() {
        return List.copyOf(placed);
    }

    private boolean cover(TaskMonitor monitor) {
        int cell = mostConstrainedCell();
        if (cell < 0) {
            return true;
        }
        int start = random.nextInt(placements.length);
        for (int i = 0; i < placements.length && deadEndsLeft > 0; i++) {
            int placement = (start + i) % placements.length;
            if (fits(cell, placement)) {
                setFree(cell, placement, false);
                placed.addLast(placements[placement].moved(cell / stride - 1, cell % stride - 1));
                if (!createsUntileableRegion(cell) && cover(monitor)) {
                    return true;
                }
                placed.removeLast();
                setFree(cell, placement, true);
            }
        }
        if (deadEndsLeft > 0) {
            deadEndCounts[cell]++;
            deadEndsLeft = monitor.shouldStop() ? 0 : deadEndsLeft - 1;
        }
        return false;
    }

    /** The free cell to cover next, or -1 if none is left. */
    private int mostConstrainedCell() {
        int best = -1;
        double min = Double.MAX_VALUE;
        for (int cell = stride; cell < free.length - stride; cell++) {
            if (free[cell]) {
                int count = 0;
                for (int placement = 0; placement < placements.length; placement++) {
                    count += fits(cell, placement) ? 1 : 0;
                }
                if (count == 0) {
                    return cell;
                }
                double score = (count - 1.0) / (1 + deadEndCounts[cell]);
                if (score < min) {
                    min = score;
                    best = cell;
                }
            }
        }
        return best;
    }

    /** Whether a free region next to the piece just placed has a size that is not a multiple of three. */
    private boolean createsUntileableRegion(int cell) {
        floodFillId++;
        for (int down = -2; down <= 2; down++) {
            for (int right = -2; right <= 2; right++) {
                int start = cell + down * stride + right;
                if (start >= 0
                        && start < free.length
                        && free[start]
                        && lastFloodFill[start] != floodFillId
                        && regionSize(start) % 3 != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private int regionSize(int start) {
        int[] steps = {1, -1, stride, -stride};
        int size = 0;
        queue[size++] = start;
        lastFloodFill[start] = floodFillId;
        for (int i = 0; i < size; i++) {
            for (int step : steps) {
                int next = queue[i] + step;
                if (free[next] && lastFloodFill[next] != floodFillId) {
                    lastFloodFill[next] = floodFillId;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }

    private boolean fits(int cell, int placement) {
        return free[cell + secondCellOffsets[placement]] && free[cell + thirdCellOffsets[placement]];
    }

    private void setFree(int cell, int placement, boolean isFree) {
        free[cell] = isFree;
        free[cell + secondCellOffsets[placement]] = isFree;
        free[cell + thirdCellOffsets[placement]] = isFree;
    }
}
