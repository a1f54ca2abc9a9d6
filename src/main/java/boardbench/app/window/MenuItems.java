package boardbench.app.window;

import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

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
}
