package boardbench.draw;

/** A colour scheme. Each {@link ThemeColour} has one value in each palette. */
public enum Palette {
    LIGHT,
    DARK,
    /** Shades of grey, for a black-and-white printer. */
    PRINT
}
