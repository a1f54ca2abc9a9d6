package boardbench.puzzle;

import boardbench.core.Cell;
import boardbench.draw.Picture;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The steps of an algorithm's run, which can be shown in any order. Step 0 is the initial state. */
public interface Trace {

    /** The number of the last step. */
    int length();

    /** A sentence that describes a step. */
    Message caption(int step);

    /**
     * The board at a step.
     *
     * @param phase the progress of the step's animation, from 0 (just started) to 1 (complete)
     */
    Picture picture(int step, double phase);

    /** How long the animation of a step takes, unless the steps follow each other faster. */
    default double animationSeconds() {
        return 0.35;
    }

    /** Whether stepping back runs a step's animation in reverse. Otherwise the earlier step appears at once. */
    default boolean animatesBackwards() {
        return false;
    }

    /** How far the algorithm has come, for a step at which the verdict would be premature. */
    default Optional<Progress> progress(int step) {
        return Optional.empty();
    }

    /** The step that fills a cell, or 0 if no step does. It is empty if this trace cannot look up cells. */
    default OptionalInt stepThatFills(Cell cell) {
        return OptionalInt.empty();
    }

    /** The step that best shows a board while it is being edited. */
    default int editingStep() {
        return length();
    }

    /** The step that an export shows by default. */
    default int resultStep() {
        return length();
    }

    /** The picture of a step for export on its own, without the highlights that only make sense during playback. */
    default Picture exportPicture(int step) {
        return picture(step, 1);
    }

    /** Maps a step of {@code other}, a trace of the same board with other view options, to a step of this trace. */
    default int correspondingStep(Trace other, int step) {
        return step == other.length() ? length() : step;
    }

    /** The notes that an export prints below a step's picture, such as a Go figure's footnotes. */
    default List<LayoutBlock> notes(int step, PageBuilder pageBuilder, double width, double textSize) {
        return List.of();
    }

    /** The figures that explain a step next to its picture. Every step of a trace has the same kinds of figure. */
    default List<SideFigure> sideFigures(int step) {
        return List.of();
    }
}
