package boardbench.app;

import boardbench.board.Words;
import boardbench.ui.Action;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** The menu of what the current tab alone can do. */
final class PuzzleMenu extends Menu {
    PuzzleMenu(Tabs tabs) {
        super(Words.of("app.puzzle"));
        tabs.watchCurrent(tab -> {
            getItems().clear();
            for (Action action : tab.actions()) {
                MenuItem item = action.item();
                if (!action.keys().isEmpty()) {
                    item.setAccelerator(KeyCombination.valueOf(action.keys()));
                }
                getItems().add(item);
            }
        });
    }
}
