package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.ui.control.Actions;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** What a tab shows in one {@link Mode}. Each {@code create} method is called once. */
public interface ModeView {
    /** The tool that input on the board goes to. A mode that changes it calls {@link Session#refresh}. */
    BoardTool tool();

    /** The controls of the tool bar that edit. They are hidden while a presentation is locked. */
    default List<Node> createTools() {
        return List.of();
    }

    /** The controls of the tool bar that change only the view. */
    default List<Node> createViewControls() {
        return List.of();
    }

    List<SidePage> createPages();

    /** The mode's actions in the Board menu. {@link Actions#SEPARATOR} divides them into groups. */
    default List<Action> createActions() {
        return List.of();
    }

    /** The mode's actions in the Steps menu. */
    default List<Action> createSteppingActions() {
        return List.of();
    }

    /** The navigation of a mode whose traces form a tree. */
    default Optional<TreeNavigation> treeNavigation() {
        return Optional.empty();
    }

    /** What a cell holds, if the mode shows another board than the editor's. */
    default Optional<Message> describeOwnBoard(Cell cell) {
        return Optional.empty();
    }

    /** Called when the tab switches to this mode, and when it leaves it. */
    default void setActive(boolean active) {}
}
