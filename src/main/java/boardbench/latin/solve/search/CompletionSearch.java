package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Completes a square without clashes. It filters by matching, and tries a short backtracking and a short local search,
 * all deterministic, so that ordinary squares always give the same completion. Only then does the {@link PortfolioSearch} begin.
 */
public final class CompletionSearch {
    private static final int DEAD_ENDS = 400;
    private static final int SHORT_TURNS = 30;
    private static final int MOVES_TO_A_TURN = 500;

    /** Above this many open cells, backtracking spends long on getting to its first dead end. */
    private static final int MAX_OPEN_TO_BACKTRACK = 2500;

    private CompletionSearch() {}

    public static SearchResult complete(Grid givens, TaskMonitor monitor) {
        return search(givens, null, monitor);
    }

    /** Looks for a second completion. */
    public static SearchResult another(Grid givens, Grid known, TaskMonitor monitor) {
        return switched(givens, known)
                .map(other -> verified(givens, SearchResult.found(other)))
                .orElseGet(() -> search(givens, known, monitor));
    }

    private static SearchResult search(Grid givens, @Nullable Grid known, TaskMonitor monitor) {
        Candidates candidates = new Candidates(givens);
        if (!AllDifferentFilter.filter(candidates, monitor)) {
            return SearchResult.NONE;
        }
        SearchResult outcome = candidates.open() > MAX_OPEN_TO_BACKTRACK
                ? SearchResult.UNDECIDED
                : Backtracker.find(candidates, known, DEAD_ENDS, monitor);
        if (!outcome.isDecided() && !monitor.shouldStop()) {
            TabuSearch tabu = new TabuSearch(candidates, 0);
            for (int turn = 0; turn < SHORT_TURNS && !outcome.isDecided() && !monitor.shouldStop(); turn++) {
                outcome = tabu.run(MOVES_TO_A_TURN, monitor::shouldStop)
                        .filter(found -> !found.equals(known))
                        .map(SearchResult::found)
                        .orElse(outcome);
            }
        }
        return verified(
                givens,
                outcome.isDecided() || monitor.shouldStop()
                        ? outcome
                        : PortfolioSearch.run(candidates, known, monitor));
    }

    /** Two rows can trade their symbols along a cycle of columns. The shortest such cycle without a given is used. */
    private static Optional<Grid> switched(Grid givens, Grid known) {
        int order = known.rows();
        int[][] best = null;
        int shortest = order + 1;
        for (int a = 0; a < order && shortest > 2; a++) {
            int[] columnOf = new int[order + 1];
            for (int column = 0; column < order; column++) {
                columnOf[known.get(a, column)] = column;
            }
            for (int pair = (a + 1) * order; pair < order * order; pair++) {
                int b = pair / order;
                List<Integer> cycle = new ArrayList<>();
                for (int column = pair % order;
                        cycle.size() + 1 < shortest && givens.get(a, column) + givens.get(b, column) == 0; ) {
                    cycle.add(column);
                    column = columnOf[known.get(b, column)];
                    if (column == pair % order) {
                        shortest = cycle.size();
                        best = traded(known, a, b, cycle);
                    }
                }
            }
        }
        return Optional.ofNullable(best).map(Grid::wrap);
    }

    private static int[][] traded(Grid known, int a, int b, List<Integer> columns) {
        int[][] cells = known.toArray();
        for (int column : columns) {
            cells[a][column] = known.get(b, column);
            cells[b][column] = known.get(a, column);
        }
        return cells;
    }

    /** Checks a completion by the rules alone, with nothing that the searches use. */
    private static SearchResult verified(Grid givens, SearchResult outcome) {
        Grid full = outcome.completion();
        int order = givens.rows();
        for (int line = 0; full != null && line < order; line++) {
            Set<Integer> inRow = new HashSet<>();
            Set<Integer> inColumn = new HashSet<>();
            for (int i = 0; i < order; i++) {
                int symbol = full.get(line, i);
                boolean kept = givens.get(line, i) == 0 || givens.get(line, i) == symbol;
                if (!kept || symbol < 1 || symbol > order || !inRow.add(symbol) || !inColumn.add(full.get(i, line))) {
                    throw new IllegalStateException("the solver made a square that is no completion");
                }
            }
        }
        return outcome;
    }
}
