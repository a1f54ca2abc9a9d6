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
    private final int[] firstMoved;

    private final int[] endMoved;

    /** For each column: the row below its lowest cell that has air under it or is empty under a tile; 0 if it is packed. */
    private final int[] loose;

    private final int[] looseAtFirst;
    private final boolean[] disturbed;
    private final boolean wasStill;
    private final int[] doomed;

    /** Gives the colour of a new tile, or leaves its cell empty. */
    public interface Refill {
        Refill NONE = (row, column) -> Match3Board.EMPTY;

        int colour(int row, int column);
    }

    public CascadeSimulator(Match3Board tiles) {
        rows = tiles.rows();
        columns = tiles.columns();
        stride = rows + BORDER;
        cells = new int[stride * (columns + 2 * BORDER)];
        Arrays.fill(cells, Match3Board.GAP);
        looseAtFirst = new int[columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells[index(row, column)] = tiles.at(row, column);
                looseAtFirst[column] = tiles.at(row, column) == Match3Board.EMPTY ? row + 1 : looseAtFirst[column];
            }
        }
        original = cells.clone();
        loose = looseAtFirst.clone();
        firstMoved = new int[columns];
        endMoved = new int[columns];
        disturbed = new boolean[columns];
        doomed = new int[rows * columns];
        wasStill = new Elimination(tiles).cleared() == 0;
        Arrays.fill(endMoved, wasStill ? 0 : rows);
    }

    private int index(int row, int column) {
        return (column + BORDER) * stride + row;
    }

    int at(int row, int column) {
        return cells[index(row, column)];
    }

    public Match3Board tiles() {
        return new Match3Board(Grid.of(rows, columns, this::at));
    }

    boolean isInRun(Cell cell) {
        return isInRun(index(cell.row(), cell.column()));
    }

    private boolean isInRun(int at) {
        return cells[at] > Match3Board.EMPTY && (isInRun(at, 1) || isInRun(at, stride));
    }

    private boolean isInRun(int at, int step) {
        int colour = cells[at];
        return cells[at - step] == colour
                ? cells[at + step] == colour || cells[at - 2 * step] == colour
                : cells[at + step] == colour && cells[at + 2 * step] == colour;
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
        note(from.column(), from.row(), from.row() + 1);
        note(to.column(), to.row(), to.row() + 1);
        int total = 0;
        for (int cleared = round(Refill.NONE); cleared > 0; cleared = round(Refill.NONE)) {
            total += cleared;
        }
        for (int column = 0; column < columns; column++) {
            if (disturbed[column]) {
                System.arraycopy(original, index(0, column), cells, index(0, column), rows);
                disturbed[column] = false;
            }
            loose[column] = looseAtFirst[column];
            endMoved[column] = wasStill ? 0 : rows;
        }
        return total;
    }

    private void note(int column, int first, int end) {
        firstMoved[column] = endMoved[column] == 0 ? first : Math.min(firstMoved[column], first);
        endMoved[column] = Math.max(endMoved[column], end);
        disturbed[column] = true;
    }

    /** Clears all runs and lets the tiles fall. Gives how many were cleared; if none, nothing falls either. */
    public int round(Refill refill) {
        int count = 0;
        for (int column = 0; column < columns; column++) {
            for (int at = index(firstMoved[column], column), end = index(endMoved[column], column); at < end; at++) {
                count = cells[at] > Match3Board.EMPTY ? doomRun(at, stride, doomRun(at, 1, count)) : count;
            }
            firstMoved[column] = 0;
            endMoved[column] = 0;
        }
        for (int i = 0; i < count; i++) {
            int column = doomed[i] / stride - BORDER;
            cells[doomed[i]] = Match3Board.EMPTY;
            loose[column] = Math.max(loose[column], doomed[i] % stride + 1);
        }
        for (int column = 0; column < columns && count > 0; column++) {
            if (loose[column] > 0) {
                drop(column, refill);
            }
        }
        return count;
    }

    /** A doomed tile keeps its colour, with a high bit set, so that a run the other way still finds it. */
    private int doomRun(int at, int step, int count) {
        int colour = cells[at] & 0xFFFF;
        int first = at;
        int last = at;
        if ((cells[at] & doomBit(step)) != 0) {
            return count;
        }
        while ((cells[first - step] & 0xFFFF) == colour) {
            first -= step;
        }
        while ((cells[last + step] & 0xFFFF) == colour) {
            last += step;
        }
        int total = count;
        for (int cell = first; cell <= last && last - first >= (Match3Board.SHORTEST_RUN - 1) * step; cell += step) {
            if (cells[cell] == colour) {
                doomed[total++] = cell;
            }
            cells[cell] |= doomBit(step);
        }
        return total;
    }

    private static int doomBit(int step) {
        return step == 1 ? 1 << 16 : 1 << 17;
    }

    /** Tiles fall past gaps. */
    private void drop(int column, Refill refill) {
        int top = index(0, column);
        int target = top + loose[column] - 1;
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
        note(column, highest, loose[column]);
        loose[column] = 0;
    }
}
