package boardbench.latin;

import boardbench.board.Message;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.latin.deduce.Rule;
import boardbench.latin.deduce.Step;
import boardbench.latin.solve.Candidates;
import boardbench.puzzle.Trace;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reasoning about a square. Steps hold only what they change, and the candidates are played forward to the one on show. */
public final class SquareTrace implements Trace {
    private final Square givens;
    private final List<Step> steps;
    private final boolean clashes;
    private @Nullable Candidates candidates;
    private int applied;

    SquareTrace(Square givens, List<Step> found) {
        this.givens = givens;
        Step start = Step.saying(
                Rule.REMARK,
                Message.of("latin.step.start.title"),
                Message.of("latin.step.start"),
                List.of(),
                List.of());
        steps = Stream.concat(Stream.of(start), found.stream()).toList();
        clashes = !givens.clashes().isEmpty();
    }

    public List<Step> steps() {
        return steps;
    }

    @Override
    public int length() {
        return steps.size() - 1;
    }

    /** One completion of many would only hide the givens that are being typed, so editing stops just before it. */
    @Override
    public int editingStep() {
        return length() > 1
                        && steps.get(length()).rule() == Rule.SEARCH
                        && steps.get(length() - 1).rule() == Rule.REMARK
                ? length() - 1
                : length();
    }

    @Override
    public int stepLike(Trace other, int step) {
        return other instanceof SquareTrace ? step : 0;
    }

    @Override
    public Message sentence(int step) {
        return steps.get(step).sentence();
    }

    @Override
    public Picture picture(int step, double phase) {
        return new SquarePicture(givens, sheet(step), steps.get(step), Ease.out(phase));
    }

    /** A finished square stands without the lights of its last step. */
    @Override
    public Picture still(int step) {
        Step last = steps.get(step);
        return step == length() && !last.placed().isEmpty()
                ? new SquarePicture(givens, sheet(step), steps.get(0), 1)
                : picture(step, 1);
    }

    /** Pencil marks show if the user wants them, or if the step is about them. */
    private synchronized SquarePicture.Sheet sheet(int step) {
        if (clashes) {
            return new SquarePicture.Sheet(givens.grid(), cell -> List.of());
        }
        if (candidates == null || applied > step) {
            candidates = new Candidates(givens.grid());
            applied = 0;
        }
        while (applied < step) {
            steps.get(++applied).applyTo(candidates);
        }
        boolean marked = givens.attempt().autoMarks()
                || !steps.get(step).removed().isEmpty()
                || steps.get(step).rule() == Rule.CONTRADICTION;
        return marked
                ? SquarePicture.Sheet.marked(candidates, givens.order())
                : new SquarePicture.Sheet(candidates.grid(), cell -> List.of());
    }
}
