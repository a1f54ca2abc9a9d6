package boardbench.latin.solve.generate;

import boardbench.core.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Uniformly random Latin squares, by the walk of Jacobson and Matthews. The walk passes through improper squares, in
 * which one cell holds two symbols less a third. Only steps from one proper square to the next are counted: stopping at
 * the first proper square after a fixed number of moves would be biased.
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

    /** A square of symbols from 1. It takes about order^3 moves of constant time. */
    public static Grid sample(int order, Random random) {
        RandomSquareSampler sampler = new RandomSquareSampler(order, random);
        for (int step = 0; order > 1 && step < 100 + 2 * order * order; step++) {
            sampler.step(order);
        }
        // At order 2 the walk only alternates, which shuffling the rows makes up for.
        List<int[]> rows = Arrays.asList(sampler.symbolAt);
        Collections.shuffle(rows, random);
        return Grid.of(order, order, (row, column) -> rows.get(row)[column] + 1);
    }

    /**
     * Raises a triple that is not in the square, and mends the box that it spans with its three rivals. If the box's far
     * corner was not in the square either, it is now owed, and is the next to be raised.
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

    /** Takes the value in a table or, in an improper square, perhaps the spare one. The other stays in the table. */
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
