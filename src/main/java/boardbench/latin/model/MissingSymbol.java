package boardbench.latin.model;

/**
 * Finds the missing letter of a Latin square that has exactly one blank (Codeforces 1915B).
 *
 * <p>Every row of a Latin square contains each symbol exactly once. The blank must therefore hold the one symbol that
 * its row does not contain yet. For example, the row {@code C?B} contains C and B, so the blank is A.
 *
 * <p>For a square of order n, this takes O(n) time and O(n) extra memory.
 */
public final class MissingSymbol {
    private MissingSymbol() {}

    /**
     * Returns the symbol, from 1 to the order, that does not appear in the given row. The row must have exactly one
     * blank and no repeated symbol.
     *
     * @throws IllegalArgumentException if the row already contains every symbol
     */
    public static int inRow(LatinSquare square, int row) {
        // Index 0 stands for the blank, and indexes 1 to n for the symbols.
        boolean[] present = new boolean[square.order() + 1];
        for (int column = 0; column < square.order(); column++) {
            present[square.at(row, column)] = true;
        }
        for (int symbol = 1; symbol <= square.order(); symbol++) {
            if (!present[symbol]) {
                return symbol;
            }
        }
        throw new IllegalArgumentException("the row already contains every symbol");
    }
}
