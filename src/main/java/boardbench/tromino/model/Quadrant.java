package boardbench.tromino.model;

import boardbench.i18n.Message;
import java.util.Locale;

/** A quarter of a square, and so also a corner of a 2 x 2 one. */
public enum Quadrant {
    TOP_LEFT(0, 0),
    TOP_RIGHT(0, 1),
    BOTTOM_LEFT(1, 0),
    BOTTOM_RIGHT(1, 1);

    private static final Quadrant[] ALL = values();

    private final int down;
    private final int right;

    Quadrant(int down, int right) {
        this.down = down;
        this.right = right;
    }

    public static Quadrant of(boolean lower, boolean righter) {
        return ALL[(lower ? 2 : 0) + (righter ? 1 : 0)];
    }

    /** The quadrant with an {@link #index}. */
    public static Quadrant at(int index) {
        return ALL[index];
    }

    /** 1 for the lower two, else 0. */
    public int down() {
        return down;
    }

    public int right() {
        return right;
    }

    /** From 0 to 3, in reading order. */
    public int index() {
        return 2 * down + right;
    }

    public Quadrant opposite() {
        return ALL[3 - index()];
    }

    /** The next one clockwise. */
    public Quadrant turned() {
        return of(right == 1, down == 0);
    }

    public Message title() {
        return Message.of("tromino.quadrant." + name().toLowerCase(Locale.ROOT));
    }
}
