package boardbench.ui.tool;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.puzzle.Verdict;
import boardbench.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What the mouse and the keyboard do on a board, and what the tab shows meanwhile. A tab asks its current tool again
 * after every edit and step. A tool whose own state changes calls {@link Session#refresh}.
 */
public interface BoardTool {
    /** How presses of the mouse become calls of {@link #put} and {@link #remove}. */
    enum Gesture {
        /** Each click is one call. */
        CLICK,
        /** A double click is one call too. */
        SINGLE_CLICK,
        /** A drag applies to every cell that it crosses. */
        PAINT
    }

    /** What a click will do, for the status bar. */
    Message status();

    /** Handles a left click or Enter on one cell, or a drag over several. */
    void put(List<Cell> stroke);

    /** Handles a right click, a right drag or Delete. */
    default void remove(List<Cell> stroke) {}

    default Gesture gesture() {
        return Gesture.PAINT;
    }

    /** Handles a typed character, and returns whether the cursor should move to the next cell. */
    default boolean type(Cell cell, char key) {
        return false;
    }

    /** Called when a click or a key moves the cursor. */
    default void cursorMoved(Cell cell) {}

    /** Handles a click while the document is read-only. It may change only the view. */
    default void inspect(Cell cell) {}

    /**
     * Handles a press that may pick something up. If it does, the result receives the cell on which the button is
     * released, and {@link #put} is not called.
     */
    default Optional<Consumer<Cell>> pickUp(Cell cell) {
        return Optional.empty();
    }

    /** Paints a preview of {@link #put} on the cell under the pointer. */
    default void paintPreview(Pen pen, Cell cell) {}

    /** Paints what appears only in the window and not in exports, such as a selection. */
    default void paintOverlay(Pen pen) {}

    /** A verdict that the side panel shows in place of the solver's. */
    default Optional<Verdict> verdict() {
        return Optional.empty();
    }

    default boolean hidesAnswer() {
        return false;
    }
}
