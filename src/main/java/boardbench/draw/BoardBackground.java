package boardbench.draw;

/** What a board lies on, and so the ground of its rulers. */
public enum BoardBackground {
    /** Nothing: the rulers stand on the backdrop. */
    PLAIN(ThemeColour.BACKDROP, ThemeColour.MUTED),
    /** A wooden slab that carries the rulers too. */
    WOOD(ThemeColour.WOOD, ThemeColour.WOOD_LINE);

    final ThemeColour rulerColour;
    final ThemeColour labelColour;

    BoardBackground(ThemeColour rulerColour, ThemeColour labelColour) {
        this.rulerColour = rulerColour;
        this.labelColour = labelColour;
    }
}
