package boardbench.draw;

/** How a shape is filled and outlined. Colours are ARGB, and the outline's width is in pixels. */
public record ShapeStyle(int fill, int stroke, double width, boolean dashed) {
    /** The lengths of a dash and of a gap, in pixels. */
    public static final double DASH = 4;

    public static ShapeStyle fill(int colour) {
        return new ShapeStyle(colour, Argb.NONE, 0, false);
    }

    public static ShapeStyle stroke(int colour, double width) {
        return new ShapeStyle(Argb.NONE, colour, width, false);
    }

    public static ShapeStyle dashes(int colour, double width) {
        return new ShapeStyle(Argb.NONE, colour, width, true);
    }

    public ShapeStyle outlined(int colour, double width) {
        return new ShapeStyle(fill, colour, width, dashed);
    }

    public boolean hasFill() {
        return Argb.alpha(fill) > 0;
    }

    public boolean hasStroke() {
        return Argb.alpha(stroke) > 0;
    }
}
