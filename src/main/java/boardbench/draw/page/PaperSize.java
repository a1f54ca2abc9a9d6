package boardbench.draw.page;

/** A size of paper, upright, in pixels. */
public enum PaperSize {
    A4(210 / 25.4, 297 / 25.4),
    LETTER(8.5, 11);

    /** What no printer reaches and no binding hides. */
    public static final double MARGIN = 60;

    private final double width;
    private final double height;

    PaperSize(double inchesWide, double inchesHigh) {
        width = 96 * inchesWide;
        height = 96 * inchesHigh;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }
}
