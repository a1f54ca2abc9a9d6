package boardbench.puzzle.grading;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.List;

/**
 * The steps in which a program built its answer, as far as the answer shows them and up to the first wrong one. The
 * last step is the whole answer, and for most puzzles it is the only one.
 */
public final class AnswerSteps {
    private final AnswerDiffPicture whole;
    private final List<Cell> pieces;

    public AnswerSteps(AnswerDiffPicture whole) {
        this.whole = whole;
        pieces = whole.piecesUpToFirstWrong();
    }

    public int count() {
        return pieces.size() + 1;
    }

    public Message title(int step) {
        return step == pieces.size()
                ? Message.of("grading.watch.all")
                : Message.of("grading.watch.piece", whole.values().apply(pieces.get(step)));
    }

    /** At most {@code maxSide} rows and columns of a step, around what it adds or around the first fault. */
    public AnswerDiffPicture picture(int step, int maxSide) {
        return step == pieces.size()
                ? whole.croppedAround(whole.firstWrongCell(), maxSide)
                : whole.upToPieceAt(pieces.get(step)).croppedAround(pieces.get(step), maxSide);
    }
}
