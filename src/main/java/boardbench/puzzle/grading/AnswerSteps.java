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
    private final List<Cell> firstCells;

    public AnswerSteps(AnswerDiffPicture whole) {
        this.whole = whole;
        firstCells = whole.stepsUpToFirstWrong();
    }

    public int count() {
        return firstCells.size() + 1;
    }

    public Message title(int step) {
        return step == firstCells.size()
                ? Message.of("grading.watch.all")
                : Message.of("grading.watch.step", whole.values().apply(firstCells.get(step)));
    }

    /** At most {@code maxSide} rows and columns of a step, around what it adds or around the first fault. */
    public AnswerDiffPicture picture(int step, int maxSide) {
        return step == firstCells.size()
                ? whole.croppedAround(whole.firstWrongCell(), maxSide)
                : whole.upToStepAt(firstCells.get(step)).croppedAround(firstCells.get(step), maxSide);
    }
}
