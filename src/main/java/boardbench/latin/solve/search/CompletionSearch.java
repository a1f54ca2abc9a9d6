package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Completes a square whose givens do not clash. It filters the candidates, then tries a short backtracking search and a
 * short tabu search. These are deterministic, so most squares always get the same completion. If they fail, the
 * multi-threaded {@link PortfolioSearch} takes over.
 */
public final class CompletionSearch {
    private static final int MAX_DEAD_ENDS = 400;
    private static final int TABU_ROUNDS = 30;
    private static final int MOVES_PER_ROUND = 500;

    /** With more blanks than this, backtracking takes too long even to reach its first dead end. */
    private static final int MAX_BLANKS_FOR_BACKTRACKING = 2500;

    private CompletionSearch() {}

    public static SearchResult complete(Grid givens, TaskMonitor monitor) {
        return search(givens, null, monitor);
    }

    /** Looks for a second completion. */
    public static SearchResult findAnother(Grid givens, Grid known, TaskMonitor monitor) {
        return swapShortestCycle(givens, known)
                .map(other -> verified(givens, SearchResult.found(other)))
                .orElseGet(() -> search(givens, known, monitor));
    }

    private static SearchResult search(Grid givens, @Nullable Grid known, TaskMonitor monitor) {
        Candidates candidates = new Candidates(givens);
        if (!AllDifferentFilter.filter(candidates, monitor)) {
            return SearchResult.NONE;
        }
        SearchResult result = candidates.blankCount() > MAX_BLANKS_FOR_BACKTRACKING
                ? SearchResult.UNDECIDED
                : Backtracker.find(candidates, known, MAX_DEAD_ENDS, monitor);
        if (!result.isDecided() && !monitor.shouldStop()) {
            TabuSearch tabu = new TabuSearch(candidates, 0);
            for (int round = 0; round < TABU_ROUNDS && !result.isDecided() && !monitor.shouldStop(); round++) {
                result = tabu.run(MOVES_PER_ROUND, monitor::shouldStop)
                        .filter(found -> !found.equals(known))
                        .map(SearchResult::found)
                        .orElse(result);
            }
        }
        if (!result.isDecided() && !monitor.shouldStop()) {
            result = PortfolioSearch.run(candidates, known, monitor);
        }
        return verified(givens, result);
    }

    /**
     * Tries to derive a second completion cheaply. Swapping the symbols of two rows along a cycle of columns gives
     * another Latin square. This uses the shortest such cycle that contains no given.
     */
    private static Optional<Grid> swapShortestCycle(Grid givens, Grid known) {
        int order = known.rows();
        int[][] best = null;
        int shortest = order + 1;
        for (int rowA = 0; rowA < order && shortest > 2; rowA++) {
            int[] columnOf = new int[order + 1];
            for (int column = 0; column < order; column++) {
                columnOf[known.get(rowA, column)] = column;
            }
            for (int rowB = rowA + 1; rowB < order; rowB++) {
                for (int start = 0; start < order; start++) {
                    List<Integer> cycle = new ArrayList<>();
                    int column = start;
                    while (cycle.size() + 1 < shortest
                            && givens.get(rowA, column) == 0
                            && givens.get(rowB, column) == 0) {
                        cycle.add(column);
                        column = columnOf[known.get(rowB, column)];
                        if (column == start) {
                            shortest = cycle.size();
                            best = withSymbolsSwapped(known, rowA, rowB, cycle);
                        }
                    }
                }
            }
        }
        return Optional.ofNullable(best).map(Grid::wrap);
    }

    private static int[][] withSymbolsSwapped(Grid known, int rowA, int rowB, List<Integer> columns) {
        int[][] cells = known.toArray();
        for (int column : columns) {
            cells[rowA][column] = known.get(rowB, column);
            cells[rowB][column] = known.get(rowA, column);
        }
        return cells;
    }

    /** Checks a completion against the rules, independently of the search code, and throws if it is invalid. */
    private static SearchResult verified(Grid givens, SearchResult result) {
        Grid completion = result.completion();
        if (completion == null) {
            return result;
        }
        int order = givens.rows();
        Grid withGivens = Grid.of(
                order, order, (row, column) -> (givens.get(row, column) == 0 ? completion : givens).get(row, column));
        if (!completion.equals(withGivens) || !new LatinSquare(completion, Notation.NUMBERS).isComplete()) {
            throw new IllegalStateException("the solver produced an invalid completion");
        }
        return result;
    }
}
