package boardbench.match3.solve;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A mutable board for playing many rounds quickly. It finds the same runs as {@link Elimination}, but scans only the
 * cells that changed in the previous round, and after trying a swap it restores only the modified columns.
 *
 * <p>The cells are stored column by column in one array. A border of gaps surrounds them, so no index needs checking.
 */
public final class CascadeSimulator {
    private static final int BORDER = 2;
    private static final int COLOUR_MASK = 0xFFFF;

    private final int rows;
    private final int columns;
    private final int stride;
    private final int[] cells;
    private final int[] original;

    /**
     * For each column, rows {@code dirtyStart} (inclusive) to {@code dirtyEnd} (exclusive) must be scanned for runs.
     */
    private final int[] dirtyStart;

    private final int[] dirtyEnd;

    /** For each column, one past the lowest row that gravity must still process; 0 if nothing can fall. */
    private final int[] gravityEnd;

    private final int[] originalGravityEnd;
    private final boolean[] modified;
    private final boolean originalIsStable;
    private final int[] markedCells;

    /** Chooses the colour of a new tile, or returns {@link Match3Board#EMPTY} to leave the cell empty. */
    public interface Refill {
        Refill NONE = (row, column) -> Match3Board.EMPTY;

        int colour(int row, int column);
    }

    public CascadeSimulator(Match3Board board) {
        rows = board.rows();
        columns = board.columns();
        stride = rows + BORDER;
        cells = new int[stride * (columns + 2 * BORDER)];
        Arrays.fill(cells, Match3Board.GAP);
        originalGravityEnd = new int[columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells[index(row, column)] = board.at(row, column);
                if (board.at(row, column) == Match3Board.EMPTY) {
                    originalGravityEnd[column] = row + 1;
                }
            }
        }
        original = cells.clone();
        gravityEnd = originalGravityEnd.clone();
        dirtyStart = new int[columns];
        dirtyEnd = new int[columns];
        modified = new boolean[columns];
        markedCells = new int[rows * columns];
        originalIsStable = new Elimination(board).clearedCount() == 0;
        Arrays.fill(dirtyEnd, originalIsStable ? 0 : rows);
    }

    private int index(int row, int column) {
        return (column + BORDER) * stride + row;
    }

    int at(int row, int column) {
        return cells[index(row, column)];
    }

    public Match3Board toBoard() {
        return new Match3Board(Grid.of(rows, columns, this::at));
    }

    boolean isInRun(Cell cell) {
        return isInRun(index(cell.row(), cell.column()));
    }

    private boolean isInRun(int index) {
        return cells[index] > Match3Board.EMPTY && (isInRun(index, 1) || isInRun(index, stride));
    }

    private boolean isInRun(int index, int step) {
        int colour = cells[index];
        return cells[index - step] == colour
                ? cells[index + step] == colour || cells[index - 2 * step] == colour
                : cells[index + step] == colour && cells[index + 2 * step] == colour;
    }

    /** Exchanges two cells without marking them for the next scan. */
    void exchange(Cell a, Cell b) {
        exchange(index(a.row(), a.column()), index(b.row(), b.column()));
    }

    private void exchange(int a, int b) {
        int colour = cells[a];
        cells[a] = cells[b];
        cells[b] = colour;
    }

    /** Whether exchanging a tile with the one below it (if {@code down}) or to its right creates a run. */
    boolean canSwap(int row, int column, boolean down) {
        int a = index(row, column);
        int b = a + (down ? 1 : stride);
        if (cells[a] <= Match3Board.EMPTY || cells[b] <= Match3Board.EMPTY || cells[a] == cells[b]) {
            return false;
        }
        exchange(a, b);
        boolean matches = isInRun(a) || isInRun(b);
        exchange(a, b);
        return matches;
    }

    /** Writes a code for each valid swap into {@code swaps}, and returns their number. The board must be stable. */
    int listSwaps(int[] swaps) {
        int count = 0;
        for (int column = 0; column < columns; column++) {
            for (int index = index(0, column), end = index + rows; index < end; index++) {
                if (makesRun(index, 1, stride)) {
                    swaps[count++] = 2 * index;
                }
                if (makesRun(index, stride, 1)) {
                    swaps[count++] = 2 * index + 1;
                }
            }
        }
        return count;
    }

    /** Like {@link #canSwap} on a stable board, but without writing to it. {@code side} is at a right angle to the swap. */
    private boolean makesRun(int a, int step, int side) {
        int b = a + step;
        return cells[a] > Match3Board.EMPTY
                && cells[b] > Match3Board.EMPTY
                && (completesRun(cells[a], b, step, side) || completesRun(cells[b], a, -step, side));
    }

    /** Whether a tile that arrives at {@code index}, moving by {@code step}, is in a run there. */
    private boolean completesRun(int colour, int index, int step, int side) {
        return (cells[index + step] == colour && cells[index + 2 * step] == colour)
                || (cells[index - side] == colour
                        ? cells[index + side] == colour || cells[index - 2 * side] == colour
                        : cells[index + side] == colour && cells[index + 2 * side] == colour);
    }

    /** The upper or left cell of a swap from {@link #listSwaps}. */
    Cell firstCell(int swap) {
        return new Cell(swap / 2 % stride, swap / 2 / stride - BORDER);
    }

    /** The lower or right cell of a swap from {@link #listSwaps}. */
    Cell secondCell(int swap) {
        return firstCell(swap + 2 * (swap % 2 == 0 ? 1 : stride));
    }

    /** Exchanges two tiles, so that the next round finds their runs. */
    void swap(Cell from, Cell to) {
        exchange(from, to);
        markDirty(from.column(), from.row(), from.row() + 1);
        markDirty(to.column(), to.row(), to.row() + 1);
    }

    /** Takes the cells of a stable board of the same size that has no empty cell. */
    void copyFrom(CascadeSimulator other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
    }

    /** Plays a swap and its whole cascade, restores the board, and returns the number of tiles that were cleared. */
    int trySwap(Cell from, Cell to) {
        swap(from, to);
        int total = 0;
        for (int cleared = playRound(Refill.NONE); cleared > 0; cleared = playRound(Refill.NONE)) {
            total += cleared;
        }
        for (int column = 0; column < columns; column++) {
            if (modified[column]) {
                System.arraycopy(original, index(0, column), cells, index(0, column), rows);
                modified[column] = false;
            }
            gravityEnd[column] = originalGravityEnd[column];
            dirtyEnd[column] = originalIsStable ? 0 : rows;
        }
        return total;
    }

    private void markDirty(int column, int first, int end) {
        dirtyStart[column] = dirtyEnd[column] == 0 ? first : Math.min(dirtyStart[column], first);
        dirtyEnd[column] = Math.max(dirtyEnd[column], end);
        modified[column] = true;
    }

    /** Clears all runs, applies gravity, and returns the number of cleared tiles. If there is no run, nothing falls. */
    public int playRound(Refill refill) {
        return playRound(refill, colour -> {});
    }

    /** Like {@link #playRound(Refill)}, and tells {@code onCleared} the colour of each cleared tile. */
    int playRound(Refill refill, IntConsumer onCleared) {
        int count = 0;
        for (int column = 0; column < columns; column++) {
            for (int index = index(dirtyStart[column], column), end = index(dirtyEnd[column], column);
                    index < end;
                    index++) {
                if (cells[index] > Match3Board.EMPTY) {
                    count = markRun(index, 1, count);
                    count = markRun(index, stride, count);
                }
            }
            dirtyStart[column] = 0;
            dirtyEnd[column] = 0;
        }
        for (int i = 0; i < count; i++) {
            int column = markedCells[i] / stride - BORDER;
            onCleared.accept(cells[markedCells[i]] & COLOUR_MASK);
            cells[markedCells[i]] = Match3Board.EMPTY;
            gravityEnd[column] = Math.max(gravityEnd[column], markedCells[i] % stride + 1);
        }
        if (count > 0) {
            applyGravity(refill);
        }
        return count;
    }

    /** Lets tiles fall into all empty cells. */
    void applyGravity(Refill refill) {
        for (int column = 0; column < columns; column++) {
            if (gravityEnd[column] > 0) {
                applyGravity(column, refill);
            }
        }
    }

    /**
     * Marks the run through a cell in the direction of {@code step}, if there is one, and returns the new number of
     * marked cells. A marked tile keeps its colour in its low bits, so that a run in the other direction still finds
     * it.
     */
    private int markRun(int index, int step, int count) {
        int colour = cells[index] & COLOUR_MASK;
        int first = index;
        int last = index;
        if ((cells[index] & markBit(step)) != 0) {
            return count;
        }
        while ((cells[first - step] & COLOUR_MASK) == colour) {
            first -= step;
        }
        while ((cells[last + step] & COLOUR_MASK) == colour) {
            last += step;
        }
        int total = count;
        for (int cell = first; cell <= last && last - first >= (Match3Board.MIN_RUN_LENGTH - 1) * step; cell += step) {
            if (cells[cell] == colour) {
                markedCells[total++] = cell;
            }
            cells[cell] |= markBit(step);
        }
        return total;
    }

    private static int markBit(int step) {
        return step == 1 ? 1 << 16 : 1 << 17;
    }

    /** Moves the tiles of a column down, past any gaps, and refills the cells above them. */
    private void applyGravity(int column, Refill refill) {
        int top = index(0, column);
        int target = top + gravityEnd[column] - 1;
        for (int source = target; source >= top; source--) {
            if (cells[source] > Match3Board.EMPTY) {
                while (cells[target] == Match3Board.GAP) {
                    target--;
                }
                exchange(source, target--);
            }
        }
        int highest = target + 1 - top;
        for (; target >= top; target--) {
            if (cells[target] == Match3Board.EMPTY) {
                cells[target] = refill.colour(target - top, column);
                if (cells[target] != Match3Board.EMPTY) {
                    highest = target - top;
                }
            }
        }
        markDirty(column, highest, gravityEnd[column]);
        gravityEnd[column] = 0;
    }
}
