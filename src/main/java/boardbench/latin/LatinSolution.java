package boardbench.latin;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.MissingSymbolSteps;
import boardbench.latin.solve.deduce.Deducer;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.search.AllDifferentFilter;
import boardbench.latin.solve.search.Candidates;
import boardbench.latin.solve.search.CompletionSearch;
import boardbench.latin.solve.search.SearchResult;
import boardbench.latin.view.LatinTrace;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The result of solving a Latin square.
 *
 * @param completion a completed square, or null if none was found
 * @param wholeGrid whether the answer is the whole square even for a single {@code ?}
 * @param steps computes the explanation when it is needed
 * @param difficulty null unless the square is known to have exactly one completion
 */
record LatinSolution(
        LatinSquare givens,
        @Nullable Grid completion,
        Verdict verdict,
        boolean wholeGrid,
        Supplier<List<DeductionStep>> steps,
        @Nullable Difficulty difficulty)
        implements Solution<LatinTrace> {
    /** Above this order, an edit triggers only candidate filtering. The full search waits for the Solve action. */
    private static final int MAX_ORDER_SOLVED_AFTER_EDIT = 30;

    /** Listing the candidates of a large square takes up to about this long, and cannot be interrupted. */
    private static final Duration CANDIDATE_SETUP_TIME = Duration.ofMillis(50);

    /** Finds only the answer. A square with a single blank is answered without loading any search code. */
    static LatinSolution of(LatinSquare givens, boolean wholeGrid, TaskMonitor monitor) {
        List<Cell> blanks = givens.blanks();
        if (!givens.clashes().isEmpty()) {
            return explained(givens, wholeGrid, monitor);
        }
        if (blanks.size() <= 1) {
            MissingSymbolSteps missing = new MissingSymbolSteps(givens, blanks);
            return new LatinSolution(
                    givens, missing.completion(), missing.verdict(), wholeGrid, missing, Difficulty.EASY);
        }
        SearchResult result = CompletionSearch.complete(givens.grid(), monitor);
        Verdict verdict =
                Verdict.solved(Message.of("latin.verdict.completed"), Message.of("latin.verdict.completed.detail"));
        if (result.completion() == null) {
            verdict = result.isDecided()
                    ? Verdict.impossible(Message.of("latin.verdict.none"), reasonForNoCompletion(givens, monitor))
                    : Verdict.undecided();
        }
        return new LatinSolution(givens, result.completion(), verdict, wholeGrid, List::of, null);
    }

    /** Explains why there is no completion, if singles, sets and fish are enough to show it. */
    private static Message reasonForNoCompletion(LatinSquare givens, TaskMonitor monitor) {
        Deducer deducer = new Deducer(givens.grid(), givens.notation());
        boolean hasEarlierSteps = false;
        for (Optional<DeductionStep> step = deducer.next(monitor);
                step.isPresent() && step.get().rule() != DeductionRule.TRIAL;
                step = deducer.next(monitor)) {
            if (step.get().rule() == DeductionRule.CONTRADICTION) {
                return hasEarlierSteps
                        ? Message.of("latin.lack.later", step.get().title())
                        : step.get().title();
            }
            hasEarlierSteps = true;
        }
        return Message.of("latin.verdict.none.searched");
    }

    /** Finds the answer, the steps that lead to it, and whether it is unique. */
    static LatinSolution explained(LatinSquare givens, boolean wholeGrid, TaskMonitor monitor) {
        if (givens.blanks().size() <= 1 && givens.clashes().isEmpty()) {
            return of(givens, wholeGrid, monitor);
        }
        DeductionResult deduction = DeductionResult.of(givens, monitor);
        return new LatinSolution(
                givens,
                deduction.completion(),
                deduction.verdict(givens.blanks().size()),
                wholeGrid,
                deduction::steps,
                deduction.difficulty().orElse(null));
    }

    /** Like {@link #explained}, but leaves a large square undecided if filtering alone does not solve it. */
    static LatinSolution afterEdit(LatinSquare givens, boolean wholeGrid, TaskMonitor monitor) {
        if (givens.order() <= MAX_ORDER_SOLVED_AFTER_EDIT || !givens.clashes().isEmpty()) {
            return explained(givens, wholeGrid, monitor);
        }
        Verdict verdict = Verdict.undecided();
        if (monitor.hasTimeFor(CANDIDATE_SETUP_TIME)) {
            Candidates candidates = new Candidates(givens.grid());
            if (!AllDifferentFilter.filter(candidates, monitor) || candidates.isComplete()) {
                return explained(givens, wholeGrid, monitor);
            }
            int blanks = givens.blanks().size();
            Message detail = Message.of("latin.verdict.filtered.detail", blanks - candidates.blankCount(), blanks);
            verdict = Verdict.undecided(Message.of("latin.verdict.filtered"), detail);
        }
        return new LatinSolution(givens, null, verdict, wholeGrid, List::of, null);
    }

    @Override
    public void write(FieldWriter out) throws IOException {
        if (completion != null) {
            LatinFormat.writeAnswer(givens, completion, wholeGrid, out);
        }
    }

    @Override
    public LatinTrace trace(OptionValues viewOptions) {
        boolean hidden = viewOptions.has(LatinTrace.HIDE_SOLUTION)
                ? viewOptions.get(LatinTrace.HIDE_SOLUTION)
                : givens.playState().playing() && !viewOptions.get(LatinTrace.REVEAL);
        return hidden ? LatinTrace.inPlay(givens, difficulty) : new LatinTrace(givens, steps.get());
    }
}
