package boardbench.draw;

/** The background of a board, which also determines the colours of its rulers. */
public enum BoardBackground {
    /** No background. The rulers are drawn directly on the backdrop. */
    PLAIN(ThemeColour.BACKDROP, ThemeColour.MUTED),
    /** A wooden board that extends under the rulers. */
    WOOD(ThemeColour.WOOD, ThemeColour.WOOD_LINE);

    final ThemeColour rulerColour;
    final ThemeColour labelColour;

    BoardBackground(ThemeColour rulerColour, ThemeColour labelColour) {
        this.rulerColour = rulerColour;
        this.labelColour = labelColour;
    }
}
