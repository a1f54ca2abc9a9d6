package boardbench.go.view.book;

import boardbench.go.view.FigureOptions;
import boardbench.puzzle.Option;

/** The options of a book, beside the {@link FigureOptions}. */
public final class BookOptions {
    public static final Option.Flag COMMENTS = new Option.Flag("go.option.comments", false);
    public static final Option.Flag VARIATIONS = new Option.Flag("go.option.variations", false);
    public static final Option.Choice GAMES = Option.choice("go.option.games", "all", "current");
    public static final Option.Choice PAGE_LAYOUT =
            Option.choice("go.option.page-layout", "auto", "one-column", "two-columns", "grid");

    private BookOptions() {}
}
