package boardbench.go.model;

import java.util.List;

/**
 * The value of SGF's {@code FG} property, which starts a figure.
 *
 * @param flags SGF's bit flags, such as those for coordinates; they are kept but not applied, except for {@link #isHidden}
 * @param name the figure's caption, or an empty string
 */
public record FigureProperty(int flags, String name) {
    /** The flag that tells a program to use its own defaults. */
    private static final int DEFAULTS = 0x8000;

    /** A flag that SGF leaves unused, and that Boardbench sets on a diagram that is left out of books. */
    private static final int HIDDEN = 0x4000;

    public static FigureProperty of(GameNode node) {
        String text = node.text("FG").replace('\n', ' ');
        String[] parts = text.split(":", 2);
        return parts[0].matches("\\d{1,9}")
                ? new FigureProperty(Integer.parseInt(parts[0]), parts.length < 2 ? "" : parts[1].strip())
                : new FigureProperty(DEFAULTS, text.strip());
    }

    public boolean isHidden() {
        return (flags & HIDDEN) != 0;
    }

    public FigureProperty withHidden(boolean hidden) {
        return new FigureProperty(hidden ? flags | HIDDEN : flags & ~HIDDEN, name);
    }

    public FigureProperty withName(String newName) {
        return new FigureProperty(flags, newName.strip());
    }

    /** Returns a copy of a node that has this value. */
    public GameNode storeIn(GameNode node) {
        boolean plain = flags == DEFAULTS && name.isEmpty();
        return node.with(
                "FG",
                List.of(plain ? "" : flags + ":" + SgfProperty.escape(name).replace(":", "\\:")));
    }
}
