package boardbench.app;

import boardbench.i18n.Messages;
import javafx.scene.control.Menu;
import org.controlsfx.control.action.ActionUtils;

/** The menu of the current tab's own actions. */
final class PuzzleMenu extends Menu {
    PuzzleMenu(PuzzleTabs tabs) {
        super(Messages.format("app.puzzle"));
        tabs.subscribeToCurrent(tab -> {
            getItems().forEach(ActionUtils::unconfigureMenuItem);
            getItems()
                    .setAll(tab.actions().stream()
                            .map(ActionUtils::createMenuItem)
                            .toList());
        });
    }
}
