package boardbench.tromino.solve;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.draw.Region;
import boardbench.tromino.Floor;
import boardbench.tromino.Mosaic;
import boardbench.tromino.Piece;
import boardbench.tromino.Quadrant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tiles any rectangle that has a tiling, in time linear in its area. Strips that split into 2 x 3 blocks are peeled off
 * for as long as what is left can still be tiled; the small core that remains is searched.
 */
public final class Peeling {
    private static final int[] THICKNESSES = {6, 3, 2};

    private final Mosaic mosaic;
    private final List<Part> parts = new ArrayList<>();
    private Region rest;

    /** A strip, or the core, with the number of its first piece. */
    public record Part(Region region, int firstPiece, boolean isCore) {}

    private Peeling(Floor floor) {
        mosaic = new Mosaic(floor);
        rest = new Region(0, 0, floor.rows(), floor.columns());
    }

    /** Tiles a board that has no {@link Obstacle}; nothing if the budget runs out. */
    public static Optional<Peeling> of(Floor floor, Budget budget) {
        Peeling peeling = new Peeling(floor);
        while (peeling.peel()) {
            if (budget.isSpent()) {
                return Optional.empty();
            }
        }
        peeling.tileCore();
        return Optional.of(peeling);
    }

    public Mosaic mosaic() {
        return mosaic;
    }

    public List<Part> parts() {
        return parts;
    }

    /** The index of the part that holds a piece. */
    public int partOf(int number) {
        int found = Collections.binarySearch(
                parts, new Part(rest, number, false), Comparator.comparingInt(Part::firstPiece));
        return found >= 0 ? found : -found - 2;
    }

    private boolean peel() {
        for (int thickness : THICKNESSES) {
            int top = rest.top();
            int left = rest.left();
            int bottom = rest.bottom();
            int right = rest.right();
            if (peel(new Region(top, left, top + thickness, right), new Region(top + thickness, left, bottom, right))
                    || peel(
                            new Region(top, left, bottom, left + thickness),
                            new Region(top, left + thickness, bottom, right))
                    || peel(
                            new Region(bottom - thickness, left, bottom, right),
                            new Region(top, left, bottom - thickness, right))
                    || peel(
                            new Region(top, right - thickness, bottom, right),
                            new Region(top, left, bottom, right - thickness))) {
                return true;
            }
        }
        return false;
    }

    private boolean peel(Region strip, Region remainder) {
        if (rest.isEmpty()
                || remainder.rows() < 0
                || remainder.columns() < 0
                || holeIn(strip) != null
                || !canTile(strip)) {
            return false;
        }
        if (!remainder.isEmpty() && !canTile(remainder)) {
            return false;
        }
        parts.add(new Part(strip, mosaic.pieces() + 1, false));
        fill(strip);
        rest = remainder;
        return true;
    }

    private boolean canTile(Region region) {
        return Obstacle.of(region.rows(), region.columns(), holeIn(region)) == null;
    }

    /** The hole, counted from a region's corner, if it lies there. */
    private @Nullable Cell holeIn(Region region) {
        Cell hole = mosaic.floor().hole();
        return hole != null && region.meets(hole.row(), hole.column(), 1, 1)
                ? new Cell(hole.row() - region.top(), hole.column() - region.left())
                : null;
    }

    /** Six by any length is a band of three, if the length is odd, and then bands of two. */
    private void fill(Region strip) {
        if (strip.rows() % 2 == 0 && strip.columns() % 3 == 0) {
            fillWithBlocks(strip, 2, 3);
        } else if (strip.rows() % 3 == 0 && strip.columns() % 2 == 0) {
            fillWithBlocks(strip, 3, 2);
        } else if (strip.rows() == 6) {
            fill(new Region(strip.top(), strip.left(), strip.bottom(), strip.left() + 3));
            fill(new Region(strip.top(), strip.left() + 3, strip.bottom(), strip.right()));
        } else {
            fill(new Region(strip.top(), strip.left(), strip.top() + 3, strip.right()));
            fill(new Region(strip.top() + 3, strip.left(), strip.bottom(), strip.right()));
        }
    }

    private void fillWithBlocks(Region strip, int high, int wide) {
        for (int row = strip.top(); row < strip.bottom(); row += high) {
            for (int column = strip.left(); column < strip.right(); column += wide) {
                mosaic.add(new Piece(row, column, Quadrant.BOTTOM_RIGHT));
                mosaic.add(new Piece(row + high - 2, column + wide - 2, Quadrant.TOP_LEFT));
            }
        }
    }

    /** The core's sides are bounded, whatever the board's, so its search needs no budget. */
    private void tileCore() {
        if (rest.isEmpty() || rest.rows() * rest.columns() == 1) {
            return;
        }
        parts.add(new Part(rest, mosaic.pieces() + 1, true));
        Floor core = new Floor(rest.rows(), rest.columns(), holeIn(rest));
        Finish.of(core, Budget.unlimited()).pieces().stream()
                .sorted(Comparator.comparingInt(Piece::top).thenComparingInt(Piece::left))
                .forEach(piece -> mosaic.add(piece.moved(rest.top(), rest.left())));
    }
}
