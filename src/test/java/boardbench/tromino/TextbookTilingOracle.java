package boardbench.tromino;

import boardbench.core.Cell;
import boardbench.tromino.model.Quadrant;
import java.util.List;

/** An independent check, written like a typical textbook solution: it fills an array and counts the pieces. */
public final class TextbookTilingOracle {
    private final int[][] cells;
    private final List<Quadrant> order;
    private int placed;

    private TextbookTilingOracle(int side, List<Quadrant> order) {
        cells = new int[side][side];
        this.order = order;
    }

    public static int[][] tiling(int side, Cell hole, List<Quadrant> order) {
        TextbookTilingOracle program = new TextbookTilingOracle(side, order);
        program.cover(0, 0, side, hole);
        return program.cells;
    }

    private void cover(int top, int left, int side, Cell hole) {
        if (side == 1) {
            return;
        }
        int number = ++placed;
        int half = side / 2;
        for (Quadrant quadrant : order) {
            boolean lower = quadrant.name().startsWith("BOTTOM");
            boolean right = quadrant.name().endsWith("RIGHT");
            int y = lower ? top + half : top;
            int x = right ? left + half : left;
            Cell taken = hole;
            if (!new Cell(hole.row() - y, hole.column() - x).isWithin(half, half)) {
                taken = new Cell(lower ? y : y + half - 1, right ? x : x + half - 1);
                cells[taken.row()][taken.column()] = number;
            }
            cover(y, x, half, taken);
        }
    }
}
