package boardbench.latin;

import boardbench.draw.Picture;
import boardbench.latin.deduce.Step;
import boardbench.latin.solve.Candidates;
import java.util.List;

/** A square in play with the candidates that a chain of hints has left, which the user's own marks do not show. */
public final class HintPicture {
    private HintPicture() {}

    /**
     * The picture after some steps that place no symbol.
     *
     * @param striking whether what the last step rules out is shown struck through, and not gone
     */
    public static Picture of(Square square, List<Step> told, boolean striking) {
        Candidates candidates = new Candidates(square.played().grid());
        told.forEach(step -> step.applyTo(candidates));
        SquarePicture.Sheet sheet = SquarePicture.Sheet.marked(candidates, square.order());
        if (!striking) {
            return SquarePicture.plain(square, sheet);
        }
        Step last = told.get(told.size() - 1);
        Step unlit = Step.saying(last.rule(), last.title(), last.sentence(), List.of(), List.of());
        return new SquarePicture(square, sheet, unlit.removing(last.removed()).supposing(last.supposed()), 1);
    }
}
