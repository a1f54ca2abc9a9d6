package boardbench.latin.view;

import boardbench.option.Option;

/** The options for drawing a square. */
public final class LatinViewOptions {
    /** Whether a square shows the user's own entries and pencil marks in place of the solution's steps. */
    public static final Option<Boolean> HIDE = Option.flag("hide-solution", "latin.option.hide-solution", false);

    private LatinViewOptions() {}
}
