package boardbench.app.window;

import boardbench.ui.control.Actions;
import boardbench.ui.tab.PuzzleTab;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.controlsfx.control.action.Action;
import org.controlsfx.control.action.ActionUtils;

/** Keeps the actions of the current tab and mode in the menus. */
final class TabActionMenus {
    private final List<Section> sections = new ArrayList<>();

    private record Section(Menu menu, int index, Function<PuzzleTab<?>, List<Action>> actions, List<MenuItem> shown) {}

    /** Gives a menu a section of a tab's actions, from an index on, and returns the menu. */
    Menu add(Menu menu, int index, Function<PuzzleTab<?>, List<Action>> actions) {
        sections.add(new Section(menu, index, actions, new ArrayList<>()));
        return menu;
    }

    /** All old items go first, because removing one also removes a new item's shortcut if it is the same. */
    void show(PuzzleTab<?> tab) {
        for (Section section : sections) {
            section.menu().getItems().removeAll(section.shown());
            section.shown().forEach(ActionUtils::unconfigureMenuItem);
            section.shown().clear();
        }
        for (Section section : sections) {
            section.actions().apply(tab).forEach(action -> section.shown().add(Actions.menuItem(action)));
            section.menu().getItems().addAll(section.index(), section.shown());
        }
    }
}
