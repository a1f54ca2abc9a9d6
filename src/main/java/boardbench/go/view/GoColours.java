package boardbench.go.view;

import boardbench.draw.BoardBackground;
import boardbench.draw.PaletteColour;

/** The colours of the board and its stones. */
public final class GoColours {
    public static final PaletteColour WOOD = PaletteColour.of(0xEDD3A1, 0xB8975C, 0xFFFFFF);
    public static final PaletteColour WOOD_LINE = PaletteColour.of(0x6E5630, 0x3B2C12, 0x000000);
    public static final PaletteColour BLACK_STONE = PaletteColour.of(0x1C1E21, 0x121417, 0x000000);
    public static final PaletteColour WHITE_STONE = PaletteColour.of(0xFFFFFF, 0xF0F2F4, 0xFFFFFF);

    static final BoardBackground BACKGROUND = new BoardBackground(WOOD, WOOD_LINE, true);

    private GoColours() {}
}
