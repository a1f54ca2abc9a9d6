package boardbench.tromino.solve;

import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;

/**
 * One call of the recursion: it covers the square of side 2^{@code level} at {@code top} and {@code left}, but for the
 * one cell that is taken already.
 *
 * @param number the number of its centre piece, which is the first that it places
 * @param rank its place, from 1, when the calls are taken level by level
 */
public record RecursiveCall(int top, int left, int level, int holeRow, int holeColumn, int number, int rank) {
    /** How many pieces a square of side 2^{@code level} takes. */
    public static int pieceCount(int level) {
        return ((1 << (2 * level)) - 1) / 3;
    }

    /** The rank of the first call that the one of a given rank makes. */
    public static int firstChildRank(int rank) {
        return 4 * rank - 2;
    }

    public int side() {
        return 1 << level;
    }

    /** The number of the last piece that this call and those below it place. */
    public int lastNumber() {
        return number + pieceCount(level) - 1;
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

    /** The call for a quadrant, which is visited after {@code before} others. */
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
