package boardbench.latin;

import boardbench.core.Grid;
import java.util.ArrayList;
import java.util.List;

/** All completions of a small square, by trying every symbol in every cell. */
public final class BruteForce {
    private BruteForce() {}

    public static List<Grid> completions(Grid givens) {
        List<Grid> found = new ArrayList<>();
        fill(givens, givens.toArray(), 0, found);
        return found;
    }

    private static void fill(Grid givens, int[][] cells, int cellIndex, List<Grid> found) {
        int order = cells.length;
        if (cellIndex == order * order) {
            found.add(Grid.of(order, order, (row, column) -> cells[row][column]));
            return;
        }
        int row = cellIndex / order;
        int column = cellIndex % order;
        for (int symbol = 1; symbol <= order; symbol++) {
            boolean allowed = givens.get(row, column) == 0 || givens.get(row, column) == symbol;
            for (int i = 0; i < order; i++) {
                allowed &= (i == column || cells[row][i] != symbol) && (i == row || cells[i][column] != symbol);
            }
            if (allowed) {
                cells[row][column] = symbol;
                fill(givens, cells, cellIndex + 1, found);
                cells[row][column] = givens.get(row, column);
            }
        }
    }
}
