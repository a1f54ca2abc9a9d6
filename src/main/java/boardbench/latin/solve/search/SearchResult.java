package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.puzzle.Verdict;
import org.jspecify.annotations.Nullable;

/** How a search ended, and the completion if it found one. */
public record SearchResult(Verdict.Kind kind, @Nullable Grid completion) {
    public static final SearchResult NONE = new SearchResult(Verdict.Kind.IMPOSSIBLE, null);
    public static final SearchResult UNDECIDED = new SearchResult(Verdict.Kind.UNDECIDED, null);

    public static SearchResult found(Grid completion) {
        return new SearchResult(Verdict.Kind.SOLVED, completion);
    }

    public boolean isDecided() {
        return kind != Verdict.Kind.UNDECIDED;
    }
}
