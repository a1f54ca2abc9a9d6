package boardbench.latin.view;

import boardbench.draw.Picture;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.search.Candidates;
import java.util.List;

/** Draws a square in Play mode with the candidates that remain after some hints, in place of the user's marks. */
public final class HintPicture {
    private HintPicture() {}

    /**
     * Returns the picture after some steps that only remove candidates.
     *
     * @param strikeOutLast whether the candidates that the last step removes are struck through instead of hidden
     */
    public static Picture of(LatinSquare square, List<DeductionStep> eliminations, boolean strikeOutLast) {
        Candidates candidates = new Candidates(square.withEntriesFilledIn().grid());
        eliminations.forEach(step -> step.applyTo(candidates));
        LatinPicture.Contents contents = LatinPicture.Contents.withCandidateMarks(candidates, square.order());
        if (!strikeOutLast) {
            return LatinPicture.withoutHighlights(square, contents);
        }
        DeductionStep last = eliminations.get(eliminations.size() - 1);
        DeductionStep withoutHighlights =
                DeductionStep.of(last.rule(), last.title(), last.sentence(), List.of(), List.of());
        return new LatinPicture(
                square, contents, withoutHighlights.withRemoved(last.removed()).withAssumed(last.assumed()), 1);
    }
}
