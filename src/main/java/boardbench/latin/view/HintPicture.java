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
     * @param strikeOutLast whether what the last step rules out is shown struck through, and not gone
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
