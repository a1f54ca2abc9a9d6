package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds free regions that are cut off from the rest and cannot be covered, because their size is not a multiple of
 * three.
 */
public final class SealedRegions {
    private SealedRegions() {}

    /**
     * The cells of the smallest such region. The list is empty if there is none, or if all free cells are connected.
     */
    public static List<Cell> smallest(StoredTiling tiling) {
        TrominoBoard board = tiling.board();
        Set<Cell> seen = new HashSet<>();
        List<List<Cell>> regions = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                Cell start = new Cell(row, column);
                if (tiling.isFree(row, column) && !seen.contains(start)) {
                    List<Cell> region = start.floodFill(
                            board.rows(), board.columns(), cell -> tiling.isFree(cell.row(), cell.column()));
                    seen.addAll(region);
                    regions.add(region);
                }
            }
        }
        return regions.stream()
                .filter(region -> regions.size() > 1 && region.size() % 3 != 0)
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }
}
