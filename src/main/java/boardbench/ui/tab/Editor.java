package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.ui.control.Actions;
import boardbench.ui.session.Session;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** What one puzzle adds to a tab: its tools, and its controls, pages and commands. */
public interface Editor {
    /** The tool that input on the board goes to. An editor that changes it calls {@link Session#refresh}. */
    BoardTool tool();

    /** The controls above the board. */
    List<Node> createControls();

    /** The puzzle's own pages of the side panel. The Judge page follows them. */
    List<SidePage> createPages();

    /** What a cell holds, for the status bar and a screen reader. */
    Message describe(Cell cell);

    /** The centre of the tab: the view of the board, and any figures around it. */
    default Node surroundBoard(Node board) {
        return board;
    }

    /** The tab's own actions, for the Puzzle menu and its shortcuts. {@link Actions#SEPARATOR} divides them into groups. */
    default List<Action> actions() {
        return List.of();
    }

    /** The tab's own ways to step, for the Play menu and its shortcuts. */
    default List<Action> steppingActions() {
        return List.of();
    }

    /** The navigation of a puzzle whose traces form a tree. */
    default Optional<TreeNavigation> treeNavigation() {
        return Optional.empty();
    }
}
