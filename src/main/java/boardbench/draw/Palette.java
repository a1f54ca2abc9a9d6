package boardbench.draw;

/** A colour for every {@link ThemeColour}. */
public enum Palette {
    LIGHT,
    DARK,
    /** Greys alone, for a black-and-white printer. */
    PRINT
}
