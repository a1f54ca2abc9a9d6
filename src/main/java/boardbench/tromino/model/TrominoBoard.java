package boardbench.tromino.model;

import boardbench.core.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board to be tiled: a rectangle with one hole or none.
 *
 * @param placedPieces the pieces that the user has placed by hand; the answer for a judge ignores them
 */
public record TrominoBoard(int rows, int columns, @Nullable Cell hole, List<Piece> placedPieces) {
    /** The longest side of a board that the recursion tiles. */
    public static final int MAX_SIDE = 16384;

    /** The longest side of a board that is not {@linkplain #isClassic classic}. */
    public static final int MAX_RECTANGLE_SIDE = 2048;

    /** The longest side of a board that can be tiled by hand. */
    public static final int MAX_MANUAL_SIDE = 32;

    public TrominoBoard {
        placedPieces = List.copyOf(placedPieces);
        int maxSide = maxSide(rows, columns, hole != null);
        if (Math.min(rows, columns) < 1
                || Math.max(rows, columns) > maxSide
                || (hole != null && !hole.isWithin(rows, columns))) {
            throw new IllegalArgumentException(
                    "there is no board of " + rows + " x " + columns + " with the hole " + hole);
        }
    }

    public TrominoBoard(int rows, int columns, @Nullable Cell hole) {
        this(rows, columns, hole, List.of());
    }

    /** The longest side allowed for a board of this shape. */
    public static int maxSide(int rows, int columns, boolean hasHole) {
        return hasHole && rows == columns && Integer.bitCount(rows) == 1 ? MAX_SIDE : MAX_RECTANGLE_SIDE;
    }

    /** Whether this is a board of the classic problem: a side of 2^k, and a hole. */
    public boolean isClassic() {
        return maxSide(rows, columns, hole != null) == MAX_SIDE;
    }

    public boolean allowsManualTiling() {
        return Math.max(rows, columns) <= MAX_MANUAL_SIDE;
    }

    public boolean isHole(int row, int column) {
        return hole != null && hole.row() == row && hole.column() == column;
    }

    /** How many cells there are to cover. */
    public int area() {
        return rows * columns - (hole == null ? 0 : 1);
    }

    /** A copy with another hole, or with none. A placed piece that covers the new hole is removed. */
    public TrominoBoard withHole(@Nullable Cell cell) {
        return new TrominoBoard(rows, columns, cell, cell == null ? placedPieces : withoutPieceAt(cell).placedPieces);
    }

    /**
     * A copy with another size and the hole at the same relative position. Changing the size removes the placed pieces.
     */
    public TrominoBoard resized(int newRows, int newColumns, boolean hasHole) {
        Cell old = hole == null ? new Cell(0, 0) : hole;
        Cell scaled = hasHole ? new Cell(old.row() * newRows / rows, old.column() * newColumns / columns) : null;
        return newRows == rows && newColumns == columns
                ? withHole(scaled)
                : new TrominoBoard(newRows, newColumns, scaled);
    }

    /** The placed piece that covers a cell. */
    public Optional<Piece> placedPieceAt(Cell cell) {
        return placedPieces.stream()
                .filter(piece -> piece.covers(cell.row(), cell.column()))
                .findFirst();
    }

    /** Whether the board allows manual tiling and the piece's three cells are free. */
    public boolean canPlace(Piece piece) {
        return allowsManualTiling()
                && piece.cells().stream()
                        .allMatch(cell -> cell.isWithin(rows, columns)
                                && !cell.equals(hole)
                                && placedPieceAt(cell).isEmpty());
    }

    /** A copy with more placed pieces. The caller must have checked that they fit. */
    public TrominoBoard withPieces(List<Piece> pieces) {
        return new TrominoBoard(
                rows,
                columns,
                hole,
                Stream.concat(placedPieces.stream(), pieces.stream()).toList());
    }

    /** A copy without the placed piece that covers a cell. */
    public TrominoBoard withoutPieceAt(Cell cell) {
        return new TrominoBoard(
                rows,
                columns,
                hole,
                placedPieces.stream()
                        .filter(piece -> !piece.covers(cell.row(), cell.column()))
                        .toList());
    }
}
