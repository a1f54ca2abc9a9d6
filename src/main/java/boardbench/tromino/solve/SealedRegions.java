package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds free areas that are sealed off from the rest and cannot be covered, since three does not divide their size. */
public final class SealedRegions {
    private SealedRegions() {}

    /** The cells of the smallest such area; none if there is none, or if the free cells are all in one area. */
    public static List<Cell> smallest(StoredTiling mosaic) {
        TrominoBoard board = mosaic.board();
        Set<Cell> seen = new HashSet<>();
        List<List<Cell>> areas = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                Cell start = new Cell(row, column);
                if (mosaic.isFree(row, column) && !seen.contains(start)) {
                    List<Cell> area = start.connected(
                            board.rows(), board.columns(), cell -> mosaic.isFree(cell.row(), cell.column()));
                    seen.addAll(area);
                    areas.add(area);
                }
            }
        }
        return areas.stream()
                .filter(area -> areas.size() > 1 && area.size() % 3 != 0)
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }
}
