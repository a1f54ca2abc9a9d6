package boardbench.latin;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import java.util.Arrays;
import java.util.Collections;

/**
 * Completes a square without clashes by backtracking, always at the blank with the fewest candidates. It is
 * deterministic, and exponential at worst: the problem is NP-complete.
 */
final class Search {
    private static final int WORDS = Square.LARGEST_ORDER / Long.SIZE;

    private final int order;
    private final int[][] cells;
    private final long[][] freeInRow;
    private final long[][] freeInColumn;

    /** The blanks. Those before the current depth are filled, in the order in which they were chosen. */
    private final Cell[] blanks;

    /** How a search ended. */
    sealed interface Result {}

    record Found(Grid completion) implements Result {}

    enum Failed implements Result {
        NO_COMPLETION,
        OUT_OF_TIME
    }

    private Search(Square square) {
        order = square.order();
        cells = square.grid().toArray();
        blanks = square.blanks().toArray(new Cell[0]);
        freeInRow = new long[order][WORDS];
        freeInColumn = new long[order][WORDS];
        for (int line = 0; line < order; line++) {
            for (int symbol = 1; symbol <= order; symbol++) {
                toggle(line, line, symbol);
            }
        }
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                toggle(row, column, cells[row][column]);
            }
        }
    }

    static Result complete(Square square, Budget budget) {
        return new Search(square).run(budget);
    }

    private Result run(Budget budget) {
        int depth = 0;
        while (depth >= 0 && depth < blanks.length) {
            if (blanks.length > 1 && budget.isSpent()) {
                return Failed.OUT_OF_TIME;
            }
            if (cells[blanks[depth].row()][blanks[depth].column()] == Square.BLANK) {
                bringTightestTo(depth);
            }
            depth += advance(blanks[depth].row(), blanks[depth].column()) ? 1 : -1;
        }
        return depth < 0 ? Failed.NO_COMPLETION : new Found(Grid.owning(cells));
    }

    private void bringTightestTo(int depth) {
        int best = depth;
        int fewest = Integer.MAX_VALUE;
        for (int i = depth; i < blanks.length && fewest > 1; i++) {
            int candidates = 0;
            for (int word = 0; word < WORDS; word++) {
                candidates += Long.bitCount(freeInRow[blanks[i].row()][word] & freeInColumn[blanks[i].column()][word]);
            }
            if (candidates < fewest) {
                fewest = candidates;
                best = i;
            }
        }
        Collections.swap(Arrays.asList(blanks), depth, best);
    }

    /** Puts the next larger candidate in a cell, or leaves it blank and says that there is none. */
    private boolean advance(int row, int column) {
        toggle(row, column, cells[row][column]);
        for (int bit = cells[row][column]; bit < order; bit++) {
            int word = bit / Long.SIZE;
            if ((freeInRow[row][word] & freeInColumn[column][word] & (1L << bit)) != 0) {
                cells[row][column] = bit + 1;
                toggle(row, column, bit + 1);
                return true;
            }
        }
        cells[row][column] = Square.BLANK;
        return false;
    }

    private void toggle(int row, int column, int symbol) {
        if (symbol != Square.BLANK) {
            int bit = symbol - 1;
            freeInRow[row][bit / Long.SIZE] ^= 1L << bit;
            freeInColumn[column][bit / Long.SIZE] ^= 1L << bit;
        }
    }
}
