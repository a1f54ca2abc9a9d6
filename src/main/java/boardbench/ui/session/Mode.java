package boardbench.ui.session;

import java.util.Locale;

/** The three uses of a tab. Each shows only its own tools and pages. */
public enum Mode {
    /** Building a board, seeing its answer, and stepping through the algorithm. */
    EDIT("F5"),
    /** Solving by hand, with nothing given away. */
    PLAY("F6"),
    /** Running a program on the board. */
    CODE("F7");

    private final String shortcut;

    Mode(String shortcut) {
        this.shortcut = shortcut;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String titleKey() {
        return "ui.mode." + id();
    }

    public String shortcut() {
        return shortcut;
    }
}
