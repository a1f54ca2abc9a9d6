package boardbench.latin.solve.deduce;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.search.CompletionSearch;
import boardbench.latin.solve.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Helps a user who is solving by hand. */
public final class HintFinder {
    private HintFinder() {}

    /**
     * Returns the user's entries that make the square impossible to complete, in reading order. Each entry is checked
     * together with the correct entries before it. Empty if time runs out or the givens have no completion.
     */
    public static Optional<List<Cell>> findMistakes(LatinSquare square, TaskMonitor monitor) {
        Grid completion = complete(new LatinSquare(square.grid(), square.notation()), monitor)
                .completion();
        LatinSquare accepted = new LatinSquare(square.grid(), square.notation());
        List<Cell> wrong = new ArrayList<>();
        for (Cell cell : square.blanks()) {
            Integer entry = square.playState().entries().get(cell);
            if (entry == null || completion == null) {
                continue;
            }
            SearchResult result = completion.get(cell) == entry
                    ? SearchResult.found(completion)
                    : complete(accepted.with(cell, entry), monitor);
            if (!result.isDecided()) {
                return Optional.empty();
            } else if (result.completion() == null) {
                wrong.add(cell);
            } else {
                completion = result.completion();
                accepted = accepted.with(cell, entry);
            }
        }
        return completion == null ? Optional.empty() : Optional.of(wrong);
    }

    private static SearchResult complete(LatinSquare square, TaskMonitor monitor) {
        return square.clashes().isEmpty() ? CompletionSearch.complete(square.grid(), monitor) : SearchResult.NONE;
    }

    /** Returns the steps that lead from the givens and entries to the next symbol, or none if no rule finds one. */
    public static List<DeductionStep> findHint(LatinSquare square, TaskMonitor monitor) {
        Deducer deducer = new Deducer(square.withEntriesFilledIn().grid(), square.notation());
        List<DeductionStep> steps = new ArrayList<>();
        for (Optional<DeductionStep> step = deducer.next(monitor); step.isPresent(); step = deducer.next(monitor)) {
            steps.add(step.get());
            if (!step.get().placed().isEmpty()) {
                return steps;
            }
        }
        return List.of();
    }
}
