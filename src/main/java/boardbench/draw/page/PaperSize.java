package boardbench.draw.page;

/** A paper size in portrait orientation, measured in pixels (96 per inch). */
public enum PaperSize {
    A4(210 / 25.4, 297 / 25.4),
    LETTER(8.5, 11);

    /** The page margin, wide enough for a printer's unprintable edge and for binding. */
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
