package boardbench.puzzle.trace;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;

/** Gives a program's label the same colour on the board and in the tree of calls. */
public final class LabelColours {
    private LabelColours() {}

    /** A tint on which the theme's text can be read. Consecutive numbers get different ones. */
    public static int of(String label, Pen pen) {
        ThemeColour tint = ThemeColour.SERIES.get(Math.floorMod(label.hashCode(), ThemeColour.SERIES.size()));
        return Argb.mix(pen.colour(ThemeColour.PAPER), pen.colour(tint), 0.45);
    }
}
