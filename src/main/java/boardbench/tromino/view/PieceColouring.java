package boardbench.tromino.view;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;

/** What the colour of a piece tells. */
public enum PieceColouring {
    /** The level of the call that placed it, or the strip that it lies in. */
    DEPTH,
    /** How early it was placed. */
    ORDER,
    ORIENTATION,
    /** Nothing, but no two pieces that touch are alike. */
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

    /** From dark to light, so that the order shows in greys too. */
    private static final ThemeColour[] GRADIENT = {
        ThemeColour.INDIGO, ThemeColour.PURPLE, ThemeColour.TEAL, ThemeColour.CYAN
    };

    /** One of nine colours that are easy to tell apart. */
    static int distinct(Pen pen, int index) {
        return pen.colour(DISTINCT[index % DISTINCT.length]);
    }

    /** The colour that lies a share of the way along the ramp. */
    static int gradient(Pen pen, double fraction) {
        double position = fraction * (GRADIENT.length - 1);
        int segment = Math.min(GRADIENT.length - 2, (int) position);
        return Argb.mix(pen.colour(GRADIENT[segment]), pen.colour(GRADIENT[segment + 1]), position - segment);
    }
}
