package boardbench.latin.view;

import boardbench.draw.Easing;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.search.Candidates;
import boardbench.option.Option;
import boardbench.puzzle.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The deduction steps for a square. A step stores only what it changes, so the candidates at any step are computed by
 * replaying the steps before it.
 */
public final class LatinTrace implements Trace {
    /** Whether a square shows the user's own entries and pencil marks in place of the solution's steps. */
    public static final Option<Boolean> HIDE_SOLUTION =
            Option.flag("hide-solution", "latin.option.hide-solution", false);

    /** Whether a square that was saved as a puzzle to play shows its solution, unless {@link #HIDE_SOLUTION} is set. */
    public static final Option<Boolean> REVEAL = Option.flag("reveal", "latin.option.reveal", false)
            .appliesWhen(context -> context.values().has(HIDE_SOLUTION)
                    ? Optional.of(Message.of("latin.option.reveal.overridden"))
                    : Optional.empty());

    private final LatinSquare givens;
    private final List<DeductionStep> steps;
    private final boolean hasClashes;
    private final boolean inPlay;
    private final @Nullable Difficulty difficulty;
    private @Nullable Candidates candidates;
    private int appliedSteps;

    public LatinTrace(LatinSquare givens, List<DeductionStep> deductions) {
        this(givens, deductions, false, null);
    }

    /** A trace of one step, which shows the user's own entries and nothing of the solution. */
    public static LatinTrace inPlay(LatinSquare givens, @Nullable Difficulty difficulty) {
        return new LatinTrace(givens, List.of(), true, difficulty);
    }

    private LatinTrace(
            LatinSquare givens, List<DeductionStep> deductions, boolean inPlay, @Nullable Difficulty difficulty) {
        this.difficulty = difficulty;
        this.givens = givens;
        this.inPlay = inPlay;
        DeductionStep start = DeductionStep.of(
                DeductionRule.REMARK, Message.of("latin.step.start.title"), Message.of("latin.step.start"));
        steps = Stream.concat(Stream.of(start), deductions.stream()).toList();
        hasClashes = !givens.clashes().isEmpty();
    }

    /** While the solution is hidden, the difficulty of the puzzle, if it has these givens and exactly one completion. */
    public Optional<Difficulty> difficultyOf(LatinSquare square) {
        return Optional.ofNullable(difficulty)
                .filter(known -> square.grid().equals(givens.grid()))
                .map(known -> known.refinedFor(givens));
    }

    /** The steps to list; none while the user is solving by hand. */
    public List<DeductionStep> steps() {
        return inPlay ? List.of() : steps;
    }

    @Override
    public int length() {
        return steps.size() - 1;
    }

    /** If there are several completions, editing stops before one is filled in, since it would obscure the givens. */
    @Override
    public int editingStep() {
        boolean endsWithArbitraryCompletion = length() > 1
                && steps.get(length()).rule() == DeductionRule.SEARCH
                && steps.get(length() - 1).rule() == DeductionRule.REMARK;
        return endsWithArbitraryCompletion ? length() - 1 : length();
    }

    /** A solution that was hidden appears as it does after an edit. */
    @Override
    public int correspondingStep(Trace other, int step) {
        return other instanceof LatinTrace latin && latin.inPlay ? editingStep() : Math.min(step, length());
    }

    @Override
    public Message caption(int step) {
        return steps.get(step).sentence();
    }

    @Override
    public Picture picture(int step, double phase) {
        return inPlay
                ? LatinPicture.inPlay(givens)
                : new LatinPicture(givens, contentsAt(step), steps.get(step), Easing.out(phase));
    }

    /** An export of the finished square leaves out the highlights of the last step. */
    @Override
    public Picture exportPicture(int step) {
        DeductionStep current = steps.get(step);
        return step == length() && !current.placed().isEmpty()
                ? new LatinPicture(givens, contentsAt(step), steps.get(0), 1)
                : picture(step, 1);
    }

    /** Pencil marks are included if the user turned them on, or if the step is about candidates. */
    private synchronized LatinPicture.Contents contentsAt(int step) {
        // The start needs no candidates, which are slow to compute for a large square.
        if (hasClashes || (step == 0 && !givens.playState().autoMarks())) {
            return LatinPicture.Contents.of(givens.grid());
        }
        if (candidates == null || appliedSteps > step) {
            candidates = new Candidates(givens.grid());
            appliedSteps = 0;
        }
        while (appliedSteps < step) {
            steps.get(++appliedSteps).applyTo(candidates);
        }
        boolean showMarks = givens.playState().autoMarks()
                || !steps.get(step).removed().isEmpty()
                || steps.get(step).rule() == DeductionRule.CONTRADICTION;
        return showMarks
                ? LatinPicture.Contents.withCandidateMarks(candidates, givens.order())
                : LatinPicture.Contents.of(candidates.grid());
    }
}
