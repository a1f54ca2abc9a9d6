package boardbench.draw;

/** How a shape is filled and outlined. Colours are ARGB, and the outline's width is in pixels. */
public record Style(int fill, int stroke, double width, boolean dashed) {
    /** The lengths of a dash and of a gap, in pixels. */
    public static final double DASH = 4;

    public static Style fill(int colour) {
        return new Style(colour, Argb.NONE, 0, false);
    }

    public static Style stroke(int colour, double width) {
        return new Style(Argb.NONE, colour, width, false);
    }

    public static Style dashes(int colour, double width) {
        return new Style(Argb.NONE, colour, width, true);
    }

    public Style outlined(int colour, double width) {
        return new Style(fill, colour, width, dashed);
    }

    public boolean fills() {
        return Argb.alpha(fill) > 0;
    }

    public boolean strokes() {
        return Argb.alpha(stroke) > 0;
    }
}
