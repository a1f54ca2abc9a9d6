package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;

/**
 * One call of the recursion. It covers the square of side 2^{@code level} at {@code top} and {@code left}, except for
 * the square's hole. That is either the board's hole or a cell covered by an earlier piece.
 *
 * @param number the number of the centre piece, which is the first piece that this call places
 * @param rank the position of this call, from 1, in breadth-first order
 */
public record RecursiveCall(int top, int left, int level, int holeRow, int holeColumn, int number, int rank) {
    /** The number of pieces that cover a square of side 2^{@code level}. */
    public static int pieceCount(int level) {
        return ((1 << (2 * level)) - 1) / 3;
    }

    /** The rank of the first child of the call with the given rank. */
    public static int firstChildRank(int rank) {
        return 4 * rank - 2;
    }

    public int side() {
        return 1 << level;
    }

    /** The number of the last piece placed by this call or its nested calls. */
    public int lastNumber() {
        return number + pieceCount(level) - 1;
    }

    public Cell hole() {
        return new Cell(holeRow, holeColumn);
    }

    /** The hole that the nested call for a quadrant gets. */
    public Cell holeOf(Quadrant quadrant) {
        return quadrant == holeQuadrant() ? hole() : piece().corner(quadrant);
    }

    public CellRange square() {
        return new CellRange(top, left, top + side(), left + side());
    }

    public Quadrant holeQuadrant() {
        return quadrantOf(holeRow, holeColumn);
    }

    /** The centre piece, which covers a cell of each quadrant that has no hole. */
    public Piece piece() {
        return new Piece(top + side() / 2 - 1, left + side() / 2 - 1, holeQuadrant());
    }

    public Quadrant quadrantOf(int row, int column) {
        return Quadrant.of(row >= top + side() / 2, column >= left + side() / 2);
    }

    /** The nested call for a quadrant. {@code positionInOrder} is the number of quadrants visited before it. */
    RecursiveCall child(Quadrant quadrant, int positionInOrder) {
        int half = side() / 2;
        boolean hasHole = quadrant == holeQuadrant();
        return new RecursiveCall(
                top + quadrant.rowOffset() * half,
                left + quadrant.columnOffset() * half,
                level - 1,
                hasHole ? holeRow : top + half - 1 + quadrant.rowOffset(),
                hasHole ? holeColumn : left + half - 1 + quadrant.columnOffset(),
                number + 1 + positionInOrder * pieceCount(level - 1),
                firstChildRank(rank) + positionInOrder);
    }
}
