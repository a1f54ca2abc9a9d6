package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.RecursiveTiling;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The same tiling as {@link RecursiveTiling}, computed on demand and without storing any cell. The number of pieces in
 * a quadrant is known in advance, so on a board of side 2^k any piece or cell is found by following k calls down from
 * the root.
 */
public final class LazyTiling implements Tiling {
    private final TrominoBoard board;
    private final RecursiveCall root;
    private final List<Quadrant> order;
    private final int[] positionInOrder = new int[4];

    /**
     * Receives a square, with the number of the piece that covers the square's hole, or 0 if that is the board's hole.
     */
    public interface SquareVisitor {
        void accept(RecursiveCall call, int holePiece);
    }

    /** Visits the quadrants in {@code order}. The order changes only the numbers of the pieces. */
    public LazyTiling(TrominoBoard board, List<Quadrant> order) {
        Cell hole = board.hole();
        if (hole == null || !board.isClassic()) {
            throw new IllegalArgumentException("the recursion needs a side of 2^k and a hole");
        }
        this.board = board;
        this.order = order;
        root = new RecursiveCall(0, 0, Integer.numberOfTrailingZeros(board.rows()), hole.row(), hole.column(), 1, 1);
        for (int i = 0; i < positionInOrder.length; i++) {
            positionInOrder[order.get(i).index()] = i;
        }
    }

    @Override
    public TrominoBoard board() {
        return board;
    }

    public RecursiveCall root() {
        return root;
    }

    public List<Quadrant> order() {
        return order;
    }

    @Override
    public int pieceCount() {
        return RecursiveCall.pieceCount(root.level());
    }

    public RecursiveCall child(RecursiveCall call, Quadrant quadrant) {
        return call.child(quadrant, positionInOrder[quadrant.index()]);
    }

    /** The call stack at the moment when a piece is placed, with the root first. */
    public List<RecursiveCall> callStack(int number) {
        Objects.checkIndex(number - 1, pieceCount());
        List<RecursiveCall> stack = new ArrayList<>(List.of(root));
        for (RecursiveCall call = root; call.number() != number; stack.add(call)) {
            call = child(call, order.get((number - call.number() - 1) / RecursiveCall.pieceCount(call.level() - 1)));
        }
        return stack;
    }

    /** The call that places a piece. */
    public RecursiveCall call(int number) {
        List<RecursiveCall> stack = callStack(number);
        return stack.get(stack.size() - 1);
    }

    /** The call with the given {@link RecursiveCall#rank}. */
    public RecursiveCall callWithRank(int rank) {
        return rank == 1 ? root : child(callWithRank((rank + 2) / 4), order.get((rank + 2) % 4));
    }

    @Override
    public Piece piece(int number) {
        return call(number).piece();
    }

    @Override
    public int numberAt(int row, int column) {
        for (RecursiveCall call = root; call.level() > 0; call = child(call, call.quadrantOf(row, column))) {
            if (call.piece().covers(row, column)) {
                return call.number();
            }
        }
        return 0;
    }

    @Override
    public void fillRow(int row, int[] numbers) {
        visitSquaresInRow(row, 0, (cell, holePiece) -> numbers[cell.left()] = holePiece);
    }

    /** Visits the squares of side 2^{@code level} that a row crosses, from left to right. */
    public void visitSquaresInRow(int row, int level, SquareVisitor visitor) {
        visitSquaresInRow(root, 0, row, level, visitor);
    }

    private void visitSquaresInRow(RecursiveCall call, int holePiece, int row, int level, SquareVisitor visitor) {
        if (call.level() == level) {
            visitor.accept(call, holePiece);
            return;
        }
        boolean lower = row >= call.top() + call.side() / 2;
        for (int half = 0; half < 2; half++) {
            Quadrant quadrant = Quadrant.of(lower, half == 1);
            visitSquaresInRow(
                    child(call, quadrant),
                    quadrant == call.holeQuadrant() ? holePiece : call.number(),
                    row,
                    level,
                    visitor);
        }
    }
}
