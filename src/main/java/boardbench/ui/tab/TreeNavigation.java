package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.List;

/**
 * Navigation in a trace that is one line of a tree. On such a tab the arrows and the
 * wheel step through the tree. The cursor then moves with Shift and the arrows, and the wheel zooms with Ctrl.
 */
public interface TreeNavigation {
    /** A step that is marked on the slider, either as a fork or for its comment. */
    record SliderMark(int step, boolean fork) {}

    /** Goes to the next branch if {@code direction} is 1, or to the previous one if it is -1. */
    void changeBranch(int direction);

    /** The number of moves that have been played at a step. Not every step has a move. */
    int moveNumber(int step);

    /** The step at which a move is played. */
    int stepOfMove(int move);

    /** Goes to the move that belongs to a cell, for a click or Enter with Shift or Ctrl held. */
    void goToMoveAt(Cell cell);

    /** The marked steps of the current line, in order. */
    List<SliderMark> sliderMarks();

    /** Adds to the current step's caption where in the tree that step is. */
    Message extendCaption(Message caption);
}
