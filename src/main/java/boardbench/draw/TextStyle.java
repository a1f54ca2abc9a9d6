package boardbench.draw;

/** How text is set: its size in pixels, weight, ARGB colour, and which part of it stands at the given x. */
public record TextStyle(double size, boolean bold, int colour, Anchor anchor) {
    /** The height of capitals and digits in the bundled typeface, as a share of its size. */
    public static final double CAP_HEIGHT = 0.727;

    /** The width of its widest digit, likewise. */
    public static final double DIGIT_WIDTH = 0.66;

    /** The part of a text that stands at its position. */
    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** The baseline that centres capitals and digits on {@code middle}. */
    public double baseline(double middle) {
        return middle + size * CAP_HEIGHT / 2;
    }
}
