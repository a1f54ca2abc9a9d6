package boardbench.app.window;

import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.PuzzleTab;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.util.Subscription;
import org.controlsfx.control.action.Action;
import org.controlsfx.control.action.ActionUtils;

/** Creates menus and menu items from message keys. A shortcut is as {@link KeyCombination#valueOf} reads it, or empty. */
final class MenuItems {
    private MenuItems() {}

    static Menu menu(String titleKey, MenuItem... items) {
        return new Menu(Messages.format(titleKey), null, items);
    }

    static MenuItem item(String titleKey, String shortcut, Runnable action) {
        return withShortcut(Controls.menuItem(Messages.format(titleKey), action), shortcut);
    }

    static <I extends MenuItem> I withShortcut(I item, String shortcut) {
        if (!shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        return item;
    }

    /** A check item that is tied to a setting. The binding is weak, so it does not keep a closed window alive. */
    static CheckMenuItem checkItem(String titleKey, String shortcut, BooleanProperty setting) {
        CheckMenuItem item = withShortcut(new CheckMenuItem(Messages.format(titleKey)), shortcut);
        item.selectedProperty().bindBidirectional(setting);
        return item;
    }

    /** The item itself, or for a menu all items in it and in its submenus. */
    static Stream<MenuItem> leaves(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(MenuItems::leaves) : Stream.of(item);
    }

    /** Keeps some actions of the current tab in a menu, from an index on. */
    static Subscription keepActions(
            Menu menu, int index, PuzzleTabs tabs, Function<PuzzleTab<?>, List<Action>> actions) {
        List<MenuItem> shown = new ArrayList<>();
        return tabs.subscribeToActions(tab -> {
            menu.getItems().removeAll(shown);
            shown.forEach(ActionUtils::unconfigureMenuItem);
            shown.clear();
            actions.apply(tab).forEach(action -> shown.add(Actions.menuItem(action)));
            menu.getItems().addAll(index, shown);
        });
    }
}
