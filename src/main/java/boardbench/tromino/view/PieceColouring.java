package boardbench.tromino.view;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;

/** What the colour of a piece stands for. */
public enum PieceColouring {
    /** The level of the call that placed the piece, or the strip that contains it. */
    DEPTH,
    /** How early the piece was placed. */
    ORDER,
    ORIENTATION,
    /** The colour has no meaning, but pieces that touch have different colours. */
    NEIGHBOURS;

    private static final ThemeColour[] DISTINCT = {
        ThemeColour.CYAN,
        ThemeColour.TEAL,
        ThemeColour.ROSE,
        ThemeColour.INDIGO,
        ThemeColour.SAND,
        ThemeColour.PURPLE,
        ThemeColour.GREEN,
        ThemeColour.WINE,
        ThemeColour.OLIVE
    };

    /** Runs from dark to light, so that the order is also visible in greyscale. */
    private static final ThemeColour[] GRADIENT = {
        ThemeColour.INDIGO, ThemeColour.PURPLE, ThemeColour.TEAL, ThemeColour.CYAN
    };

    /** One of nine colours that are easy to tell apart. */
    static int distinct(Pen pen, int index) {
        return pen.colour(DISTINCT[index % DISTINCT.length]);
    }

    /** The colour at a position from 0 to 1 along the gradient. */
    static int gradient(Pen pen, double fraction) {
        double position = fraction * (GRADIENT.length - 1);
        int segment = Math.min(GRADIENT.length - 2, (int) position);
        return Argb.mix(pen.colour(GRADIENT[segment]), pen.colour(GRADIENT[segment + 1]), position - segment);
    }
}
