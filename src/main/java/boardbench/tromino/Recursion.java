package boardbench.tromino;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The tiling of a board of side 2^k, worked out on demand. Nothing is stored: the number of pieces in a quadrant is
 * known, so any piece or cell is reached by a descent of k calls.
 */
public final class Recursion {
    /** The order of the plain format. */
    public static final List<Quadrant> ANTICLOCKWISE =
            List.of(Quadrant.TOP_LEFT, Quadrant.BOTTOM_LEFT, Quadrant.BOTTOM_RIGHT, Quadrant.TOP_RIGHT);

    private final Call root;
    private final List<Quadrant> order;
    private final int[] turn = new int[4];

    /** The recursion that visits quadrants in {@code order}. Every order gives the same pieces with other numbers. */
    public Recursion(Floor floor, List<Quadrant> order) {
        int level = Integer.numberOfTrailingZeros(floor.side());
        root = new Call(0, 0, level, floor.hole().row(), floor.hole().column(), 1);
        this.order = order;
        for (int i = 0; i < turn.length; i++) {
            turn[order.get(i).index()] = i;
        }
    }

    public Call root() {
        return root;
    }

    public List<Quadrant> order() {
        return order;
    }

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

    /** Fills in the piece numbers of one row, with 0 for the hole, in time linear in its length. */
    void fillRow(int row, int[] numbers) {
        fillRow(root, 0, row, numbers);
    }

    /** Fills in a call's part of a row. Its taken cell belongs to the piece {@code taker}. */
    private void fillRow(Call call, int taker, int row, int[] numbers) {
        if (call.level() == 0) {
            numbers[call.left()] = taker;
            return;
        }
        boolean lower = row >= call.top() + call.side() / 2;
        for (int side = 0; side < 2; side++) {
            Quadrant quadrant = Quadrant.of(lower, side == 1);
            fillRow(child(call, quadrant), quadrant == call.holeQuadrant() ? taker : call.number(), row, numbers);
        }
    }
}
