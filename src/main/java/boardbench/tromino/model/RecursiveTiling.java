package boardbench.tromino.model;

import boardbench.core.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * Covers a square board of side 2^k, except for one hole, with L-shaped pieces by divide and conquer.
 *
 * <p>Divide the square into four quadrants. One quadrant contains the hole. Place a piece in the centre so that it
 * covers one cell of each of the other three. Now every quadrant has exactly one cell that needs no cover, so each is
 * the same problem at half the size.
 *
 * <p>Time and memory are proportional to the number of cells, and the recursion is k calls deep. For boards too large to
 * store, {@code LazyTiling} in the {@code solve} package computes any part of the same tiling on demand.
 */
public final class RecursiveTiling implements Tiling {
    private final TrominoBoard board;
    private final List<Quadrant> order;
    private final int[][] numbers;
    private final List<Piece> pieces = new ArrayList<>();

    /** Tiles the board, visiting the quadrants in {@code order}. The order changes only the numbers of the pieces. */
    public RecursiveTiling(TrominoBoard board, List<Quadrant> order) {
        Cell hole = board.hole();
        if (hole == null || !board.isClassic()) {
            throw new IllegalArgumentException("the recursion needs a side of 2^k and a hole");
        }
        this.board = board;
        this.order = order;
        numbers = new int[board.rows()][board.columns()];
        cover(0, 0, board.rows(), hole);
    }

    /** Covers every cell but {@code hole} of the square whose top left cell is at {@code top} and {@code left}. */
    private void cover(int top, int left, int side, Cell hole) {
        if (side == 1) {
            return;
        }
        int half = side / 2;
        Quadrant holeQuadrant = Quadrant.of(hole.row() >= top + half, hole.column() >= left + half);

        // The piece is the 2 x 2 square in the centre, without its corner in the hole's quadrant.
        Piece centre = new Piece(top + half - 1, left + half - 1, holeQuadrant);
        place(centre);

        for (Quadrant quadrant : order) {
            Cell quadrantHole = quadrant == holeQuadrant ? hole : centre.corner(quadrant);
            cover(top + quadrant.rowOffset() * half, left + quadrant.columnOffset() * half, half, quadrantHole);
        }
    }

    private void place(Piece piece) {
        pieces.add(piece);
        for (Cell cell : piece.cells()) {
            numbers[cell.row()][cell.column()] = pieces.size();
        }
    }

    @Override
    public TrominoBoard board() {
        return board;
    }

    @Override
    public int pieceCount() {
        return pieces.size();
    }

    @Override
    public Piece piece(int number) {
        return pieces.get(number - 1);
    }

    @Override
    public int numberAt(int row, int column) {
        return numbers[row][column];
    }
}
