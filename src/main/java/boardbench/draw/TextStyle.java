package boardbench.draw;

/** The appearance of text: its size in pixels, weight, ARGB colour, horizontal alignment and typeface. */
public record TextStyle(double size, boolean bold, int colour, Anchor anchor, Typeface typeface) {
    /** The width of every character of the monospaced font, as a fraction of the font size. */
    public static final double MONOSPACED_WIDTH = 0.6;

    /** The height of capitals and digits in the bundled font, as a fraction of the font size. */
    public static final double CAP_HEIGHT = 0.727;

    /** The width of the widest digit in the bundled font, as a fraction of the font size. */
    public static final double DIGIT_WIDTH = 0.66;

    /** Which part of the text is placed at the given x coordinate. The start is the left end in every script. */
    public enum Anchor {
        START,
        MIDDLE,
        END;

        public Anchor mirrored() {
            return this == MIDDLE ? MIDDLE : this == START ? END : START;
        }
    }

    /** The bundled fonts. */
    public enum Typeface {
        SANS,
        /** For the running text of printed pages. */
        SERIF,
        /** For code. It has no bold weight. */
        MONOSPACED
    }

    public TextStyle(double size, boolean bold, int colour, Anchor anchor) {
        this(size, bold, colour, anchor, Typeface.SANS);
    }

    /** The style of code, which starts at the given x coordinate. */
    public static TextStyle code(double size, int colour) {
        return new TextStyle(size, false, colour, Anchor.START, Typeface.MONOSPACED);
    }

    public TextStyle scaled(double zoom) {
        return new TextStyle(size * zoom, bold, colour, anchor, typeface);
    }

    public TextStyle anchoredAt(Anchor other) {
        return new TextStyle(size, bold, colour, other, typeface);
    }

    public TextStyle inSerif() {
        return new TextStyle(size, bold, colour, anchor, Typeface.SERIF);
    }

    public boolean monospaced() {
        return typeface == Typeface.MONOSPACED;
    }

    /** The baseline that centres capitals and digits on {@code middle}. */
    public double baseline(double middle) {
        return middle + size * CAP_HEIGHT / 2;
    }
}
