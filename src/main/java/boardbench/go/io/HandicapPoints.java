package boardbench.go.io;

import boardbench.core.Cell;
import boardbench.core.Size;
import java.util.ArrayList;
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
        int shorter = Math.min(size.rows(), size.columns());
        boolean hasCentre = size.rows() % 2 == 1 && size.columns() % 2 == 1;
        if (stones < 2 || stones > (hasCentre ? 9 : 4) || shorter < 7) {
            return List.of();
        }
        int near = shorter < 13 ? 2 : 3;
        int bottom = size.rows() - 1 - near;
        int right = size.columns() - 1 - near;
        Cell centre = new Cell(size.rows() / 2, size.columns() / 2);
        List<Cell> points = new ArrayList<>(List.of(
                new Cell(near, right),
                new Cell(bottom, near),
                new Cell(near, near),
                new Cell(bottom, right),
                new Cell(centre.row(), near),
                new Cell(centre.row(), right)));
        points.addAll(
                topAndBottomFirst ? 4 : 6, List.of(new Cell(near, centre.column()), new Cell(bottom, centre.column())));
        if (stones >= 5 && stones % 2 == 1) {
            points.add(stones - 1, centre);
        }
        return points.subList(0, stones);
    }
}
