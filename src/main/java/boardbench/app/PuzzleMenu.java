package boardbench.app;

import boardbench.i18n.Messages;
import boardbench.ui.control.Action;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** The menu of what the current tab alone can do. */
final class PuzzleMenu extends Menu {
    PuzzleMenu(PuzzleTabs tabs) {
        super(Messages.format("app.puzzle"));
        tabs.subscribeToCurrent(tab -> {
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
