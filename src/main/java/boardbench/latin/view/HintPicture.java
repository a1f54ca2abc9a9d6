package boardbench.latin.view;

import boardbench.draw.Picture;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.search.Candidates;
import java.util.List;

/** A square in play with the candidates that a chain of hints has left, which the user's own marks do not show. */
public final class HintPicture {
    private HintPicture() {}

    /**
     * The picture after some steps that place no symbol.
     *
     * @param striking whether what the last step rules out is shown struck through, and not gone
     */
    public static Picture of(LatinSquare square, List<DeductionStep> told, boolean striking) {
        Candidates candidates = new Candidates(square.played().grid());
        told.forEach(step -> step.applyTo(candidates));
        LatinPicture.Sheet sheet = LatinPicture.Sheet.marked(candidates, square.order());
        if (!striking) {
            return LatinPicture.plain(square, sheet);
        }
        DeductionStep last = told.get(told.size() - 1);
        DeductionStep unlit = DeductionStep.saying(last.rule(), last.title(), last.sentence(), List.of(), List.of());
        return new LatinPicture(square, sheet, unlit.removing(last.removed()).supposing(last.supposed()), 1);
    }
}
