package boardbench.tromino.model;

import boardbench.i18n.Message;
import java.util.Locale;

/** A quarter of a square. In a 2 x 2 square, a quadrant is one corner cell. */
public enum Quadrant {
    TOP_LEFT(0, 0),
    TOP_RIGHT(0, 1),
    BOTTOM_LEFT(1, 0),
    BOTTOM_RIGHT(1, 1);

    private static final Quadrant[] ALL = values();

    private final int rowOffset;
    private final int columnOffset;

    Quadrant(int rowOffset, int columnOffset) {
        this.rowOffset = rowOffset;
        this.columnOffset = columnOffset;
    }

    public static Quadrant of(boolean bottom, boolean right) {
        return ALL[(bottom ? 2 : 0) + (right ? 1 : 0)];
    }

    /** The quadrant with the given {@link #index}. */
    public static Quadrant at(int index) {
        return ALL[index];
    }

    /** 1 for the bottom quadrants and 0 for the top ones. */
    public int rowOffset() {
        return rowOffset;
    }

    /** 1 for the right quadrants and 0 for the left ones. */
    public int columnOffset() {
        return columnOffset;
    }

    /** From 0 to 3, in reading order. */
    public int index() {
        return 2 * rowOffset + columnOffset;
    }

    public Quadrant opposite() {
        return ALL[3 - index()];
    }

    /** The next quadrant in clockwise order. */
    public Quadrant clockwise() {
        return of(columnOffset == 1, rowOffset == 0);
    }

    public Message title() {
        return Message.of("tromino.quadrant." + name().toLowerCase(Locale.ROOT));
    }
}
