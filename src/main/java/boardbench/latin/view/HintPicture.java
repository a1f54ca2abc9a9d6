package boardbench.latin.view;

import boardbench.draw.Picture;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionStep;

/** Draws a square that is being solved by hand with all its candidates, for a hint that is about them. */
public final class HintPicture {
    private HintPicture() {}

    public static Picture candidates(LatinSquare square) {
        return LatinPicture.inPlay(square.withAllMarksShown());
    }

    /** Also strikes through the candidates that a step removes, and numbers its chain. */
    public static Picture explaining(LatinSquare square, DeductionStep step) {
        LatinPicture plain = LatinPicture.inPlay(square.withAllMarksShown());
        return new LatinPicture(plain.givens(), plain.contents(), step, 1);
    }
}
