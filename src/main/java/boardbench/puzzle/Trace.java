package boardbench.puzzle;

import boardbench.draw.Picture;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.List;

/** A run of an algorithm, which can be shown at any step in any order. Step 0 is the start. */
public interface Trace {

    /** The number of the last step. */
    int length();

    /** What a step does, in a sentence. */
    Message caption(int step);

    /**
     * The board at a step.
     *
     * @param phase how far the step has come, from 0 to 1 when it is complete
     */
    Picture picture(int step, double phase);

    /** The step that best shows a board while it is being edited. */
    default int editingStep() {
        return length();
    }

    /** The step that an export shows unless it is told another. */
    default int resultStep() {
        return length();
    }

    /** A step as a picture that stands alone, without the marks that only help to follow the player. */
    default Picture exportPicture(int step) {
        return picture(step, 1);
    }

    /** The step that corresponds to one of {@code other}, a trace of the same board in another view. */
    default int correspondingStep(Trace other, int step) {
        return step == other.length() ? length() : step;
    }

    /** The notes that an export prints below a step's picture, such as a Go figure's footnotes. */
    default List<LayoutBlock> legend(int step, PageBuilder pageBuilder, double width, double textSize) {
        return List.of();
    }
}
