package boardbench.latin.solve.generate;

import boardbench.core.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Samples Latin squares uniformly with the random walk of Jacobson and Matthews. The walk passes through "improper"
 * squares, in which one cell holds two symbols and minus one of a third. Only steps from one proper square to the next
 * are counted, because stopping at the first proper square after a fixed number of moves would be biased.
 */
public final class RandomSquareSampler {
    private final int[][] symbolAt;
    private final int[][] columnOf;
    private final int[][] rowOf;
    private final Random random;

    private RandomSquareSampler(int order, Random random) {
        this.random = random;
        symbolAt = new int[order][order];
        columnOf = new int[order][order];
        rowOf = new int[order][order];
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                put(row, column, (row + column) % order);
            }
        }
    }

    /** Returns a complete square with symbols from 1, after about order³ constant-time moves. */
    public static Grid sample(int order, Random random) {
        RandomSquareSampler sampler = new RandomSquareSampler(order, random);
        for (int step = 0; order > 1 && step < 100 + 2 * order * order; step++) {
            sampler.step(order);
        }
        // At order 2 the walk just alternates between two squares, so shuffle the rows as well.
        List<int[]> rows = Arrays.asList(sampler.symbolAt);
        Collections.shuffle(rows, random);
        return Grid.of(order, order, (row, column) -> rows.get(row)[column] + 1);
    }

    /**
     * Moves to the next proper square. Adds a (row, column, symbol) triple, and repairs the 2 × 2 × 2 box that it forms
     * with the three triples it conflicts with. If the opposite corner of the box was not in the square, its count
     * becomes -1 and the square is improper, so that corner is the next triple to add.
     */
    private void step(int order) {
        int row = random.nextInt(order);
        int column = random.nextInt(order);
        int symbol = (symbolAt[row][column] + 1 + random.nextInt(order - 1)) % order;
        int[] spare = {row, column, symbol};
        for (boolean proper = true; ; proper = false) {
            int otherRow = pick(rowOf[column], symbol, spare[0], proper);
            int otherColumn = pick(columnOf[row], symbol, spare[1], proper);
            int otherSymbol = pick(symbolAt[row], column, spare[2], proper);
            symbolAt[row][otherColumn] = otherSymbol;
            symbolAt[otherRow][column] = otherSymbol;
            columnOf[row][otherSymbol] = otherColumn;
            columnOf[otherRow][symbol] = otherColumn;
            rowOf[column][otherSymbol] = otherRow;
            rowOf[otherColumn][symbol] = otherRow;
            if (symbolAt[otherRow][otherColumn] == otherSymbol) {
                symbolAt[otherRow][otherColumn] = symbol;
                columnOf[otherRow][otherSymbol] = column;
                rowOf[otherColumn][otherSymbol] = row;
                return;
            }
            spare = new int[] {row, column, symbol};
            row = otherRow;
            column = otherColumn;
            symbol = otherSymbol;
        }
    }

    /**
     * Returns the table's value or, in an improper square, randomly that or {@code spare}. The table keeps the other.
     */
    private int pick(int[] table, int index, int spare, boolean proper) {
        if (!proper && random.nextBoolean()) {
            return spare;
        }
        int taken = table[index];
        table[index] = spare;
        return taken;
    }

    private void put(int row, int column, int symbol) {
        symbolAt[row][column] = symbol;
        columnOf[row][symbol] = column;
        rowOf[column][symbol] = row;
    }
}
