package boardbench.match3.solve;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import java.util.Arrays;

/**
 * A board that is played on in place. It looks for runs only where something has moved, and can be put back as it was
 * at the cost of what was disturbed. Cells are kept column by column, inside a border of gaps.
 */
public final class CascadeSimulator {
    private static final int BORDER = 2;

    private final int rows;
    private final int columns;
    private final int stride;
    private final int[] cells;
    private final int[] original;

    /** For each column: the rows from {@code firstMoved} up to {@code endMoved} may hold a run. */
    private final int[] dirtyStart;

    private final int[] dirtyEnd;

    /** For each column: the row below its lowest cell that has air under it or is empty under a tile; 0 if it is packed. */
    private final int[] gravityEnd;

    private final int[] originalGravityEnd;
    private final boolean[] modified;
    private final boolean originalIsStable;
    private final int[] markedCells;

    /** Gives the colour of a new tile, or leaves its cell empty. */
    public interface Refill {
        Refill NONE = (row, column) -> Match3Board.EMPTY;

        int colour(int row, int column);
    }

    public CascadeSimulator(Match3Board toBoard) {
        rows = toBoard.rows();
        columns = toBoard.columns();
        stride = rows + BORDER;
        cells = new int[stride * (columns + 2 * BORDER)];
        Arrays.fill(cells, Match3Board.GAP);
        originalGravityEnd = new int[columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells[index(row, column)] = toBoard.at(row, column);
                originalGravityEnd[column] =
                        toBoard.at(row, column) == Match3Board.EMPTY ? row + 1 : originalGravityEnd[column];
            }
        }
        original = cells.clone();
        gravityEnd = originalGravityEnd.clone();
        dirtyStart = new int[columns];
        dirtyEnd = new int[columns];
        modified = new boolean[columns];
        markedCells = new int[rows * columns];
        originalIsStable = new Elimination(toBoard).clearedCount() == 0;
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

    /** Exchanges two cells without taking note, for a look at what would happen. */
    void exchange(Cell a, Cell b) {
        exchange(index(a.row(), a.column()), index(b.row(), b.column()));
    }

    private void exchange(int a, int b) {
        int colour = cells[a];
        cells[a] = cells[b];
        cells[b] = colour;
    }

    /** Whether exchanging a tile with the one below it, or else to its right, is a swap. */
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

    /** How many tiles a swap's whole cascade clears. The board is left as it was. */
    int trySwap(Cell from, Cell to) {
        exchange(from, to);
        markDirty(from.column(), from.row(), from.row() + 1);
        markDirty(to.column(), to.row(), to.row() + 1);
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

    /** Clears all runs and lets the tiles fall. Gives how many were cleared; if none, nothing falls either. */
    public int playRound(Refill refill) {
        int count = 0;
        for (int column = 0; column < columns; column++) {
            for (int index = index(dirtyStart[column], column), end = index(dirtyEnd[column], column);
                    index < end;
                    index++) {
                count = cells[index] > Match3Board.EMPTY ? markRun(index, stride, markRun(index, 1, count)) : count;
            }
            dirtyStart[column] = 0;
            dirtyEnd[column] = 0;
        }
        for (int i = 0; i < count; i++) {
            int column = markedCells[i] / stride - BORDER;
            cells[markedCells[i]] = Match3Board.EMPTY;
            gravityEnd[column] = Math.max(gravityEnd[column], markedCells[i] % stride + 1);
        }
        for (int column = 0; column < columns && count > 0; column++) {
            if (gravityEnd[column] > 0) {
                applyGravity(column, refill);
            }
        }
        return count;
    }

    /** A doomed tile keeps its colour, with a high bit set, so that a run the other way still finds it. */
    private int markRun(int index, int step, int count) {
        int colour = cells[index] & 0xFFFF;
        int first = index;
        int last = index;
        if ((cells[index] & markBit(step)) != 0) {
            return count;
        }
        while ((cells[first - step] & 0xFFFF) == colour) {
            first -= step;
        }
        while ((cells[last + step] & 0xFFFF) == colour) {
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

    /** Tiles fall past gaps. */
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
                highest = cells[target] == Match3Board.EMPTY ? highest : target - top;
            }
        }
        markDirty(column, highest, gravityEnd[column]);
        gravityEnd[column] = 0;
    }
}
