package boardbench.tromino;

import boardbench.board.Message;
import java.util.Locale;

/** A quarter of a square, and so also a corner of a 2 x 2 one. */
public enum Quadrant {
    TOP_LEFT(0, 0),
    TOP_RIGHT(0, 1),
    BOTTOM_LEFT(1, 0),
    BOTTOM_RIGHT(1, 1);

    private static final Quadrant[] ALL = values();

    final int down;
    final int right;

    Quadrant(int down, int right) {
        this.down = down;
        this.right = right;
    }

    static Quadrant of(boolean lower, boolean righter) {
        return ALL[(lower ? 2 : 0) + (righter ? 1 : 0)];
    }

    Quadrant opposite() {
        return ALL[3 - index()];
    }

    /** From 0 to 3, in reading order. */
    int index() {
        return 2 * down + right;
    }

    public Message title() {
        return Message.of("tromino.quadrant." + name().toLowerCase(Locale.ROOT));
    }
}
