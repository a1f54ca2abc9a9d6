package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.TaskMonitor;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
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
public final class RectangleTiler {
    private static final int[] THICKNESSES = {6, 3, 2};

    private final StoredTiling mosaic;
    private final List<Part> parts = new ArrayList<>();
    private CellRange rest;

    /** A strip, or the core, with the number of its first piece. */
    public record Part(CellRange region, int firstPiece, boolean isCore) {}

    private RectangleTiler(TrominoBoard board) {
        mosaic = new StoredTiling(board);
        rest = new CellRange(0, 0, board.rows(), board.columns());
    }

    /** Tiles a board that has no {@link NoTilingReason}; nothing if the budget runs out. */
    public static Optional<RectangleTiler> of(TrominoBoard board, TaskMonitor monitor) {
        RectangleTiler peeling = new RectangleTiler(board);
        while (peeling.peel()) {
            if (monitor.shouldStop()) {
                return Optional.empty();
            }
        }
        peeling.tileCore();
        return Optional.of(peeling);
    }

    public StoredTiling mosaic() {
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
            if (peel(
                            new CellRange(top, left, top + thickness, right),
                            new CellRange(top + thickness, left, bottom, right))
                    || peel(
                            new CellRange(top, left, bottom, left + thickness),
                            new CellRange(top, left + thickness, bottom, right))
                    || peel(
                            new CellRange(bottom - thickness, left, bottom, right),
                            new CellRange(top, left, bottom - thickness, right))
                    || peel(
                            new CellRange(top, right - thickness, bottom, right),
                            new CellRange(top, left, bottom, right - thickness))) {
                return true;
            }
        }
        return false;
    }

    private boolean peel(CellRange strip, CellRange remainder) {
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

    private boolean canTile(CellRange region) {
        return NoTilingReason.of(region.rows(), region.columns(), holeIn(region)) == null;
    }

    /** The hole, counted from a region's corner, if it lies there. */
    private @Nullable Cell holeIn(CellRange region) {
        Cell hole = mosaic.board().hole();
        return hole != null && region.intersects(hole.row(), hole.column(), 1, 1)
                ? new Cell(hole.row() - region.top(), hole.column() - region.left())
                : null;
    }

    /** Six by any length is a band of three, if the length is odd, and then bands of two. */
    private void fill(CellRange strip) {
        if (strip.rows() % 2 == 0 && strip.columns() % 3 == 0) {
            fillWithBlocks(strip, 2, 3);
        } else if (strip.rows() % 3 == 0 && strip.columns() % 2 == 0) {
            fillWithBlocks(strip, 3, 2);
        } else if (strip.rows() == 6) {
            fill(new CellRange(strip.top(), strip.left(), strip.bottom(), strip.left() + 3));
            fill(new CellRange(strip.top(), strip.left() + 3, strip.bottom(), strip.right()));
        } else {
            fill(new CellRange(strip.top(), strip.left(), strip.top() + 3, strip.right()));
            fill(new CellRange(strip.top() + 3, strip.left(), strip.bottom(), strip.right()));
        }
    }

    private void fillWithBlocks(CellRange strip, int high, int wide) {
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
        TrominoBoard core = new TrominoBoard(rest.rows(), rest.columns(), holeIn(rest));
        PartialTilingResult.of(core, TaskMonitor.unlimited()).pieces().stream()
                .sorted(Comparator.comparingInt(Piece::top).thenComparingInt(Piece::left))
                .forEach(piece -> mosaic.add(piece.moved(rest.top(), rest.left())));
    }
}
