package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.TaskMonitor;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tiles any rectangle that has a tiling, in time linear in its area. It removes strips made of 2 x 3 blocks from the
 * edges for as long as the remainder can still be tiled. The small rectangle that remains, called the core, is tiled by
 * backtracking.
 */
public final class RectangleTiler {
    private static final int[] STRIP_THICKNESSES = {6, 3, 2};

    /** A low estimate of the time that one cell takes. */
    private static final Duration TIME_PER_CELL = Duration.ofNanos(8);

    private final StoredTiling tiling;
    private final List<Part> parts = new ArrayList<>();
    private CellRange remaining;

    /** A strip, or the core, with the number of its first piece. */
    public record Part(CellRange region, int firstPiece, boolean isCore) {}

    private RectangleTiler(TrominoBoard board) {
        tiling = new StoredTiling(board);
        remaining = new CellRange(0, 0, board.rows(), board.columns());
    }

    /** Tiles a board that has no {@link NoTilingReason}. Returns empty if the monitor stops the work. */
    public static Optional<RectangleTiler> of(TrominoBoard board, TaskMonitor monitor) {
        if (!monitor.hasTimeFor(TIME_PER_CELL.multipliedBy(board.area()))) {
            // Allocating a large tiling cannot be interrupted, so it is not started in vain.
            return Optional.empty();
        }
        RectangleTiler tiler = new RectangleTiler(board);
        while (tiler.removeAnyStrip()) {
            if (monitor.shouldStop()) {
                return Optional.empty();
            }
        }
        tiler.tileCore();
        return Optional.of(tiler);
    }

    public StoredTiling tiling() {
        return tiling;
    }

    public List<Part> parts() {
        return parts;
    }

    /** The index of the part that holds a piece. */
    public int partOf(int number) {
        int found = Collections.binarySearch(
                parts, new Part(remaining, number, false), Comparator.comparingInt(Part::firstPiece));
        return found >= 0 ? found : -found - 2;
    }

    private boolean removeAnyStrip() {
        for (int thickness : STRIP_THICKNESSES) {
            int top = remaining.top();
            int left = remaining.left();
            int bottom = remaining.bottom();
            int right = remaining.right();
            if (tryRemoveStrip(
                            new CellRange(top, left, top + thickness, right),
                            new CellRange(top + thickness, left, bottom, right))
                    || tryRemoveStrip(
                            new CellRange(top, left, bottom, left + thickness),
                            new CellRange(top, left + thickness, bottom, right))
                    || tryRemoveStrip(
                            new CellRange(bottom - thickness, left, bottom, right),
                            new CellRange(top, left, bottom - thickness, right))
                    || tryRemoveStrip(
                            new CellRange(top, right - thickness, bottom, right),
                            new CellRange(top, left, bottom, right - thickness))) {
                return true;
            }
        }
        return false;
    }

    private boolean tryRemoveStrip(CellRange strip, CellRange remainder) {
        if (remaining.isEmpty()
                || remainder.rows() < 0
                || remainder.columns() < 0
                || holeIn(strip) != null
                || !canTile(strip)) {
            return false;
        }
        if (!remainder.isEmpty() && !canTile(remainder)) {
            return false;
        }
        parts.add(new Part(strip, tiling.pieceCount() + 1, false));
        fillStrip(strip);
        remaining = remainder;
        return true;
    }

    private boolean canTile(CellRange region) {
        return NoTilingReason.of(region.rows(), region.columns(), holeIn(region)) == null;
    }

    /** The hole relative to the region's top left corner, or null if the region does not contain it. */
    private @Nullable Cell holeIn(CellRange region) {
        Cell hole = tiling.board().hole();
        return hole != null && region.intersects(hole.row(), hole.column(), 1, 1)
                ? new Cell(hole.row() - region.top(), hole.column() - region.left())
                : null;
    }

    /** Fills a strip with 2 x 3 blocks. A strip of thickness six may first need splitting into two rectangles. */
    private void fillStrip(CellRange strip) {
        if (strip.rows() % 2 == 0 && strip.columns() % 3 == 0) {
            fillWithBlocks(strip, 2, 3);
        } else if (strip.rows() % 3 == 0 && strip.columns() % 2 == 0) {
            fillWithBlocks(strip, 3, 2);
        } else if (strip.rows() == 6) {
            fillStrip(new CellRange(strip.top(), strip.left(), strip.bottom(), strip.left() + 3));
            fillStrip(new CellRange(strip.top(), strip.left() + 3, strip.bottom(), strip.right()));
        } else {
            fillStrip(new CellRange(strip.top(), strip.left(), strip.top() + 3, strip.right()));
            fillStrip(new CellRange(strip.top() + 3, strip.left(), strip.bottom(), strip.right()));
        }
    }

    private void fillWithBlocks(CellRange strip, int height, int width) {
        for (int row = strip.top(); row < strip.bottom(); row += height) {
            for (int column = strip.left(); column < strip.right(); column += width) {
                tiling.add(new Piece(row, column, Quadrant.BOTTOM_RIGHT));
                tiling.add(new Piece(row + height - 2, column + width - 2, Quadrant.TOP_LEFT));
            }
        }
    }

    /** The core is small however large the board is, so this search needs no time limit. */
    private void tileCore() {
        if (remaining.isEmpty() || remaining.rows() * remaining.columns() == 1) {
            return;
        }
        parts.add(new Part(remaining, tiling.pieceCount() + 1, true));
        TrominoBoard core = new TrominoBoard(remaining.rows(), remaining.columns(), holeIn(remaining));
        PartialTilingResult.of(core, TaskMonitor.unlimited()).remainingPieces().stream()
                .sorted(Comparator.comparingInt(Piece::top).thenComparingInt(Piece::left))
                .forEach(piece -> tiling.add(piece.moved(remaining.top(), remaining.left())));
    }
}
