package boardbench.go.view.book;

import boardbench.go.view.FigureOptions;
import boardbench.option.Option;
import boardbench.puzzle.PrintLayout;
import java.util.List;

/** The options of a book, beside the {@link FigureOptions}. */
public final class BookOptions {
    public static final Option<Boolean> COMMENTS = Option.flag("comments", "go.option.comments", false);
    public static final Option<Boolean> VARIATIONS = Option.flag("variations", "go.option.variations", false);
    public static final Option<Games> GAMES =
            Option.choice(PrintLayout.BOARDS_OPTION_ID, "go.option.games", List.of(Games.values()));
    public static final Option<PageLayout> PAGE_LAYOUT =
            Option.choice("page-layout", "go.option.page-layout", List.of(PageLayout.values()));

    public enum Games {
        ALL,
        CURRENT
    }

    public enum PageLayout {
        AUTO,
        ONE_COLUMN,
        TWO_COLUMNS,
        GRID
    }

    private BookOptions() {}
}
