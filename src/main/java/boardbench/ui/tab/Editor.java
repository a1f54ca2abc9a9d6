package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** What one puzzle adds to a tab. The Code mode is the same for all puzzles. */
public interface Editor {
    /** Called when the mode is first shown. */
    ModeView createEditMode();

    /** The ways to add a board, for the New menu. The first is the usual one, and gets the shortcut. */
    List<Action> newActions();

    /** Shows and changes the size of the board. */
    Node createSizeControl();

    /** What a cell holds, for the status bar and a screen reader. */
    Message describe(Cell cell);

    /** The centre of the tab: the view of the board, and any figures around it. */
    default Node surroundBoard(Node board) {
        return board;
    }

    /** Called once, when the list of boards is first shown. */
    default Optional<BoardListExtension> createListExtension() {
        return Optional.empty();
    }
}
