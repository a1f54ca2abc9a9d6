package boardbench.draw;

/** A colour that has one value in each {@link Palette}: a shared {@link ThemeColour}, or one of a puzzle's own. */
public interface PaletteColour {
    /** This colour in the given palette, as opaque ARGB. */
    int resolve(Palette palette);

    /** The colour with these RGB values. */
    static PaletteColour of(int light, int dark, int print) {
        return palette -> palette.choose(light, dark, print);
    }
}
