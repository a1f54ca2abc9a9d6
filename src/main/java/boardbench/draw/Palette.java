package boardbench.draw;

/** A colour scheme. Each {@link PaletteColour} has one value in each palette. */
public enum Palette {
    LIGHT,
    DARK,
    /** Shades of grey, for a black-and-white printer. */
    PRINT;

    /** Of three RGB values, the one for this palette, as opaque ARGB. */
    int choose(int light, int dark, int print) {
        return 0xFF000000
                | switch (this) {
                    case LIGHT -> light;
                    case DARK -> dark;
                    case PRINT -> print;
                };
    }
}
