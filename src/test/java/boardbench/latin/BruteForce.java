package boardbench.latin;

import boardbench.core.Grid;
import java.util.ArrayList;
import java.util.List;

/** All completions of a small square, by trying every symbol in every cell. */
final class BruteForce {
    private BruteForce() {}

    static List<Grid> completions(Grid givens) {
        List<Grid> found = new ArrayList<>();
        fill(givens, givens.toArray(), 0, found);
        return found;
    }

    private static void fill(Grid givens, int[][] cells, int at, List<Grid> found) {
        int order = cells.length;
        if (at == order * order) {
            found.add(Grid.of(order, order, (row, column) -> cells[row][column]));
            return;
        }
        int row = at / order;
        int column = at % order;
        for (int symbol = 1; symbol <= order; symbol++) {
            boolean free = givens.get(row, column) == 0 || givens.get(row, column) == symbol;
            for (int i = 0; i < order; i++) {
                free &= (i == column || cells[row][i] != symbol) && (i == row || cells[i][column] != symbol);
            }
            if (free) {
                cells[row][column] = symbol;
                fill(givens, cells, at + 1, found);
                cells[row][column] = givens.get(row, column);
            }
        }
    }
}
