package boardbench.tromino;

import boardbench.board.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The tiling of a board of side 2^k, worked out on demand. Nothing is stored: the number of pieces in a quadrant is
 * known, so any piece or cell is reached by a descent of k calls.
 */
public final class Recursion implements Tiling {
    private final Floor floor;
    private final Call root;
    private final List<Quadrant> order;
    private final int[] turn = new int[4];

    /** Receives squares of the board, with the number of the piece that has their taken cell, or 0 for the hole. */
    public interface Squares {
        void accept(Call call, int taker);
    }

    /** The recursion that visits quadrants in {@code order}. Every order gives the same pieces with other numbers. */
    public Recursion(Floor floor, List<Quadrant> order) {
        Cell hole = floor.hole();
        if (hole == null || !floor.isClassic()) {
            throw new IllegalArgumentException("the recursion needs a side of 2^k and a hole");
        }
        this.floor = floor;
        this.order = order;
        root = new Call(0, 0, Integer.numberOfTrailingZeros(floor.rows()), hole.row(), hole.column(), 1, 1);
        for (int i = 0; i < turn.length; i++) {
            turn[order.get(i).index()] = i;
        }
    }

    @Override
    public Floor floor() {
        return floor;
    }

    public Call root() {
        return root;
    }

    public List<Quadrant> order() {
        return order;
    }

    @Override
    public int pieces() {
        return Call.pieces(root.level());
    }

    public Call child(Call call, Quadrant quadrant) {
        return call.child(quadrant, turn[quadrant.index()]);
    }

    /** The calls that are under way when a piece is placed, from the root to the one that places it. */
    public List<Call> stack(int number) {
        Objects.checkIndex(number - 1, pieces());
        List<Call> stack = new ArrayList<>(List.of(root));
        for (Call call = root; call.number() != number; stack.add(call)) {
            call = child(call, order.get((number - call.number() - 1) / Call.pieces(call.level() - 1)));
        }
        return stack;
    }

    /** The call that places a piece. */
    public Call call(int number) {
        List<Call> stack = stack(number);
        return stack.get(stack.size() - 1);
    }

    /** The call that has a {@link Call#rank}. */
    public Call ranked(int rank) {
        return rank == 1 ? root : child(ranked((rank + 2) / 4), order.get((rank + 2) % 4));
    }

    @Override
    public Piece piece(int number) {
        return call(number).piece();
    }

    @Override
    public int numberAt(int row, int column) {
        for (Call call = root; call.level() > 0; call = child(call, call.quadrantOf(row, column))) {
            if (call.piece().covers(row, column)) {
                return call.number();
            }
        }
        return 0;
    }

    @Override
    public void fillRow(int row, int[] numbers) {
        along(row, 0, (cell, taker) -> numbers[cell.left()] = taker);
    }

    /** Hands over the squares of one level that a row crosses, from left to right. */
    public void along(int row, int level, Squares squares) {
        along(root, 0, row, level, squares);
    }

    private void along(Call call, int taker, int row, int level, Squares squares) {
        if (call.level() == level) {
            squares.accept(call, taker);
            return;
        }
        boolean lower = row >= call.top() + call.side() / 2;
        for (int side = 0; side < 2; side++) {
            Quadrant quadrant = Quadrant.of(lower, side == 1);
            along(child(call, quadrant), quadrant == call.holeQuadrant() ? taker : call.number(), row, level, squares);
        }
    }
}
