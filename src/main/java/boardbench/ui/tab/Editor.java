package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** What one puzzle adds to a tab: its tools, its part of the side panel, and what gestures on the board do. */
public interface Editor {
    /** The controls above the board. */
    List<Node> createTools();

    /** The middle of the side panel. */
    Node createPanel();

    /** What a click will do, for the status bar. */
    ObservableValue<String> statusText();

    /** A left click or Enter on one cell, or a drag over several. */
    void put(List<Cell> stroke);

    /** The same with the right button or Delete. */
    default void remove(List<Cell> stroke) {}

    /** Whether dragging puts or removes on every cell that it crosses. */
    default boolean paintsOnDrag() {
        return true;
    }

    /** A typed character. Says whether it entered a value, after which the cursor moves on. */
    default boolean type(Cell cell, char key) {
        return false;
    }

    /** Paints a foretaste of {@link #put} under the pointer. */
    default void paintPreview(Pen pen, Cell cell) {}

    /** What the tab can do besides, for its menu and its shortcuts. */
    default List<Action> actions() {
        return List.of();
    }

    /** What a cell holds, for the status bar and a screen reader. */
    Message describe(Cell cell);

    /** A click while editing is locked, which may only change the view. */
    default void inspect(Cell cell) {}

    /** Whether the view should keep the picture's {@link boardbench.draw.Picture#focus} in sight. */
    default ObservableValue<Boolean> followsFocus() {
        return new SimpleBooleanProperty(false);
    }

    /** Paints what only the window shows, such as a selection, above the picture. */
    default void paintOverlay(Pen pen) {}

    /** Whether a press on a cell picks something up. It then ends in {@link #drop}, and not in {@link #put}. */
    default boolean startsDrag(Cell cell) {
        return false;
    }

    /** The button was released over a cell, which may be the same one, or for null off the board. */
    default void drop(Cell from, @Nullable Cell to) {}

    /** Ends the editor's subscriptions, jobs and animations. The editor is not used afterwards. */
    void dispose();
}
