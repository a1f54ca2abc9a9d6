package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.ui.control.Actions;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** What one puzzle adds to a tab: its tools, its pages in the side panel, and the effect of input on the board. */
public interface Editor {
    /** The controls above the board. */
    List<Node> createTools();

    /** The puzzle's own pages of the side panel. The Judge page follows them. */
    List<SidePage> createPages();

    /** The centre of the tab: the view of the board, and any figures around it. */
    default Node surroundBoard(Node board) {
        return board;
    }

    /** What a click will do, for the status bar. */
    ObservableValue<String> statusText();

    /** The tab's own actions, for the Puzzle menu and its shortcuts. {@link Actions#SEPARATOR} divides them into groups. */
    default List<Action> actions() {
        return List.of();
    }

    /** The tab's own ways to step, for the Play menu and its shortcuts. */
    default List<Action> steppingActions() {
        return List.of();
    }

    /** What a cell holds, for the status bar and a screen reader. */
    Message describe(Cell cell);

    /** Handles a left click or Enter on one cell, or a drag over several. */
    void put(List<Cell> stroke);

    /** Handles a right click, a right drag or Delete. */
    default void remove(List<Cell> stroke) {}

    /** Whether a drag applies {@link #put} or {@link #remove} to every cell that it crosses. */
    default boolean paintsOnDrag() {
        return true;
    }

    /** Handles a typed character, and returns whether the cursor should move to the next cell. */
    default boolean type(Cell cell, char key) {
        return false;
    }

    /** Handles a click while the document is read-only. It may change only the view. */
    default void inspect(Cell cell) {}

    /** Whether a press on a cell picks something up. The release then calls {@link #drop} instead of {@link #put}. */
    default boolean startsDrag(Cell cell) {
        return false;
    }

    /** Ends a drag. {@code to} may equal {@code from}, and is null if the pointer is off the board. */
    default void drop(Cell from, @Nullable Cell to) {}

    /** Whether the view should scroll and zoom to the picture's {@link Picture#focus}. */
    default ObservableValue<Boolean> followsFocus() {
        return new SimpleBooleanProperty(false);
    }

    /** Whether the second click of a double click also calls {@link #put}. */
    default boolean repeatsOnDoubleClick() {
        return true;
    }

    /** The navigation of a puzzle whose traces form a tree. */
    default Optional<TreeNavigation> treeNavigation() {
        return Optional.empty();
    }

    /** Paints a preview of {@link #put} on the cell under the pointer. */
    default void paintPreview(Pen pen, Cell cell) {}

    /** Paints what appears only in the window and not in exports, such as a selection. */
    default void paintOverlay(Pen pen) {}

    /** Ends the editor's subscriptions, jobs and animations. The editor is not used afterwards. */
    void dispose();
}
