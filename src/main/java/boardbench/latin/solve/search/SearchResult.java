package boardbench.latin.solve.search;

import boardbench.core.Grid;
import org.jspecify.annotations.Nullable;

/** How a search ended, and the completion if it found one. */
public record SearchResult(boolean isDecided, @Nullable Grid completion) {
    public static final SearchResult NONE = new SearchResult(true, null);
    public static final SearchResult UNDECIDED = new SearchResult(false, null);

    public static SearchResult found(Grid completion) {
        return new SearchResult(true, completion);
    }
}
