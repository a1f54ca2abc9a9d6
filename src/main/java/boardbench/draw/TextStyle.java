package boardbench.draw;

/** The appearance of text: its size in pixels, weight, ARGB colour and horizontal alignment. */
public record TextStyle(double size, boolean bold, int colour, Anchor anchor) {
    /** The height of capitals and digits in the bundled font, as a fraction of the font size. */
    public static final double CAP_HEIGHT = 0.727;

    /** The width of the widest digit in the bundled font, as a fraction of the font size. */
    public static final double DIGIT_WIDTH = 0.66;

    /** Which part of the text is placed at the given x coordinate. */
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
