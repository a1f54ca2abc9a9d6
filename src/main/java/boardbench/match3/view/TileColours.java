package boardbench.match3.view;

import boardbench.draw.PaletteColour;

/** The colours of tiles and crates. */
final class TileColours {
    static final PaletteColour RED = PaletteColour.of(0xD92B1C, 0xD92B1C, 0x585858);
    static final PaletteColour BLUE = PaletteColour.of(0x1D4ED8, 0x1D4ED8, 0x888888);
    static final PaletteColour YELLOW = PaletteColour.of(0xFFE14D, 0xFFE14D, 0xE8E8E8);
    static final PaletteColour GREEN = PaletteColour.of(0x009E73, 0x009E73, 0xB8B8B8);
    static final PaletteColour PURPLE = PaletteColour.of(0x702070, 0x7E2680, 0x242424);
    static final PaletteColour SKY = PaletteColour.of(0xA5DEFF, 0xA5DEFF, 0xD0D0D0);
    static final PaletteColour ORANGE = PaletteColour.of(0xFF9440, 0xFF9440, 0xA0A0A0);
    static final PaletteColour PINK = PaletteColour.of(0xF77FBE, 0xF77FBE, 0x707070);
    static final PaletteColour BROWN = PaletteColour.of(0x54382B, 0x6B4A39, 0x404040);
    static final PaletteColour RAINBOW_BODY = PaletteColour.of(0x1C1E21, 0x121417, 0x000000);
    static final PaletteColour CRATE = PaletteColour.of(0xEDD3A1, 0xB8975C, 0xFFFFFF);
    static final PaletteColour CRATE_EDGE = PaletteColour.of(0x6E5630, 0x3B2C12, 0x000000);

    private TileColours() {}
}
