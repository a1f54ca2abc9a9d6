package boardbench.go.solve;

import java.util.stream.IntStream;

/** A few connected points of a playout's board: an eye space, or a chain that might be sacrificed to become one. */
final class SmallShape {
    /** The most points in an eye space that one move can reduce to a single eye. */
    private static final int MAX_SIZE = 6;

    private final PlayoutBoard board;
    private final int[] points = new int[MAX_SIZE];
    private int size;

    SmallShape(PlayoutBoard board) {
        this.board = board;
    }

    /** Becomes a point and the points of one value that are connected to it. Returns false if there are too many. */
    boolean collect(int start, int value) {
        points[0] = start;
        size = 1;
        for (int i = 0; i < size; i++) {
            for (int side : board.sides) {
                int next = points[i] + side;
                if (board.colour(next) == value && !contains(next)) {
                    if (size == MAX_SIZE) {
                        return false;
                    }
                    points[size++] = next;
                }
            }
        }
        return true;
    }

    int size() {
        return size;
    }

    int point(int index) {
        return points[index];
    }

    /** Whether an eye space of this shape gives only one eye if the attacker moves first. */
    boolean isKillable() {
        return size <= 2 || vitalPoint() != PlayoutBoard.NONE || (size == 4 && hasSquare());
    }

    /**
     * Returns the point that decides between one eye and two, in a three, a pyramid, a bent four in the corner, a bulky or
     * crossed five or a rabbity six. Other shapes have none.
     */
    int vitalPoint() {
        if (size < 3) {
            return PlayoutBoard.NONE;
        }
        int centre = PlayoutBoard.NONE;
        int most = 0;
        boolean bendsInCorner = false;
        for (int i = 0; i < size; i++) {
            int neighbours = neighbours(points[i]);
            boolean bend = size == 4 && neighbours == 2 && board.count(points[i], board.sides, PlayoutBoard.EDGE) == 2;
            bendsInCorner |= bend;
            if (neighbours > most && !bend) {
                most = neighbours;
                centre = points[i];
            }
        }

        boolean killable =
                most == size - 1 || (most == size - 2 && (size == 4 ? bendsInCorner && isOnEdge() : hasSquare()));
        return killable ? centre : PlayoutBoard.NONE;
    }

    private boolean isOnEdge() {
        return IntStream.range(0, size).allMatch(i -> board.count(points[i], board.sides, PlayoutBoard.EDGE) > 0);
    }

    /** Without a square, connected points have one link fewer than there are points. */
    private boolean hasSquare() {
        return IntStream.range(0, size).map(i -> neighbours(points[i])).sum() == 2 * size;
    }

    private int neighbours(int point) {
        int count = 0;
        for (int side : board.sides) {
            count += contains(point + side) ? 1 : 0;
        }
        return count;
    }

    private boolean contains(int point) {
        for (int i = 0; i < size; i++) {
            if (points[i] == point) {
                return true;
            }
        }
        return false;
    }
}
