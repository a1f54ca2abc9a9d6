package boardbench.draw;

/** What a board lies on, and so the ground of its rulers. */
public enum BoardBackground {
    /** Nothing: the rulers stand on the backdrop. */
    PLAIN(ThemeColour.BACKDROP, ThemeColour.MUTED),
    /** A wooden slab that carries the rulers too. */
    WOOD(ThemeColour.WOOD, ThemeColour.WOOD_LINE);

    final ThemeColour background;
    final ThemeColour labels;

    BoardBackground(ThemeColour background, ThemeColour labels) {
        this.background = background;
        this.labels = labels;
    }
}
