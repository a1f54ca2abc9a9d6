package boardbench.draw.page;

/** A paper size in portrait orientation, measured in pixels (96 per inch). */
public record PaperSize(double width, double height) {
    public static final PaperSize A4 = new PaperSize(96 * (210 / 25.4), 96 * (297 / 25.4));
    public static final PaperSize A5 = new PaperSize(96 * (148 / 25.4), 96 * (210 / 25.4));
    public static final PaperSize LETTER = new PaperSize(96 * 8.5, 96 * 11);

    /** The page margin, wide enough for a printer's unprintable edge and for binding. */
    public static final double MARGIN = 60;
}
