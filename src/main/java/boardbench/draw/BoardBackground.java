package boardbench.draw;

/**
 * The background of a board, and the colours of its rulers.
 *
 * @param isPanel whether {@code colour} fills a panel under the board and its rulers, or only lies behind the rulers
 */
public record BoardBackground(PaletteColour colour, PaletteColour labelColour, boolean isPanel) {
    /** No background. The rulers are drawn directly on the backdrop. */
    public static final BoardBackground PLAIN = new BoardBackground(ThemeColour.BACKDROP, ThemeColour.MUTED, false);
}
