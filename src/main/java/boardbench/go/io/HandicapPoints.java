package boardbench.go.io;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Handicap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The star points on which servers place handicap stones that their records only imply. */
final class HandicapPoints {
    private HandicapPoints() {}

    /**
     * Returns the points for 2 to 9 stones, or none if the board has no fixed points for that many. The third stone is at
     * the top left.
     *
     * @param topAndBottomFirst whether the fifth and sixth stones go on the top and bottom sides, as on Fox, rather than
     *     on the left and right
     */
    static List<Cell> of(int stones, Size size, boolean topAndBottomFirst) {
        if (Handicap.points(size, stones).isEmpty()) {
            return List.of();
        }
        // The four corners, then the left and right sides, and then the top and bottom.
        List<Cell> points = new ArrayList<>(Handicap.points(size, stones > 4 ? 8 : 4));
        Collections.swap(points, 2, 3);
        if (topAndBottomFirst && stones > 4) {
            Collections.rotate(points.subList(4, 8), 2);
        }
        if (stones > 4 && stones % 2 == 1) {
            points.add(stones - 1, new Cell(size.rows() / 2, size.columns() / 2));
        }
        return points.subList(0, stones);
    }
}
