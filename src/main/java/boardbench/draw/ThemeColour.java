package boardbench.draw;

import java.util.List;

/** The colours that all pictures share, as RGB in each {@link Palette}. */
public enum ThemeColour implements PaletteColour {
    BACKDROP(0xF6F8FA, 0x010409, 0xFFFFFF),
    /** The background of an export. */
    PAGE(0xFFFFFF, 0x0D1117, 0xFFFFFF),
    PAPER(0xFFFFFF, 0x161B22, 0xFFFFFF),
    FAINT_LINE(0xE4E8EC, 0x262C36, 0xD8D8D8),
    LINE(0xBFC7D0, 0x444C56, 0x808080),
    TEXT(0x1F2328, 0xE6EDF3, 0x000000),
    MUTED(0x656D76, 0x8B949E, 0x404040),
    ACCENT(0x0969DA, 0x58A6FF, 0x000000),
    ACCENT_TINT(0xDDF4FF, 0x13305A, 0xE6E6E6),
    MARK(0xF5A623, 0xF5A623, 0x000000),
    /** The fill of the most recently placed item. */
    NEWEST(0xF5A623, 0xF5A623, 0x404040),
    MARK_TINT(0xFFEFCC, 0x4A3712, 0xC8C8C8),
    DANGER(0xCF222E, 0xFF7B72, 0x000000),
    DANGER_TINT(0xFFE3E1, 0x4C1D22, 0xB4B4B4),

    // Paul Tol's muted colour scheme, which is colour-blind safe. The darkest colours are lighter in the dark palette.
    INDIGO(0x332288, 0x5646C0, 0x242424),
    CYAN(0x88CCEE, 0x88CCEE, 0xE8E8E8),
    TEAL(0x44AA99, 0x44AA99, 0xA0A0A0),
    GREEN(0x117733, 0x17833B, 0x585858),
    OLIVE(0x999933, 0x999933, 0xB8B8B8),
    SAND(0xDDCC77, 0xDDCC77, 0xD0D0D0),
    ROSE(0xCC6677, 0xCC6677, 0x707070),
    WINE(0x882255, 0x992A62, 0x404040),
    PURPLE(0xAA4499, 0xB44DA3, 0x888888);

    /** The colours that distinguish the parts of a picture from each other. */
    public static final List<ThemeColour> SERIES = List.of(INDIGO, CYAN, TEAL, GREEN, OLIVE, SAND, ROSE, WINE, PURPLE);

    private final int light;
    private final int dark;
    private final int print;

    ThemeColour(int light, int dark, int print) {
        this.light = light;
        this.dark = dark;
        this.print = print;
    }

    @Override
    public int resolve(Palette palette) {
        return palette.choose(light, dark, print);
    }
}
