package boardbench.app.window;

import boardbench.ui.control.TextEditingKeys;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Takes the text-editing keys off the menu items while a text field has the focus. On macOS a key that a text field
 * has handled still reaches the menu bar (JDK-8087863), so Cmd+V would paste into the field and onto the board.
 */
final class TextFieldShortcutGuard {

    private final Scene scene;
    private final MenuBar menuBar;
    private final Map<MenuItem, KeyCombination> removed = new HashMap<>();

    private final Map<KeyCombination, Runnable> handlers = new HashMap<>();

    private TextFieldShortcutGuard(Scene scene, MenuBar menuBar) {
        this.scene = scene;
        this.menuBar = menuBar;
    }

    static Subscription install(Scene scene, MenuBar menuBar) {
        return scene.focusOwnerProperty().subscribe(new TextFieldShortcutGuard(scene, menuBar)::update);
    }

    private void update(@Nullable Node focusOwner) {
        removed.forEach(MenuItem::setAccelerator);
        // JavaFX forgets what a shortcut does while an item has none.
        removed.forEach((item, keys) -> {
            if (item.getParentMenu() != null) {
                scene.getAccelerators().put(keys, handlers.get(keys));
            }
        });
        handlers.clear();
        removed.clear();
        Node field = focusOwner instanceof Spinner<?> spinner ? spinner.getEditor() : focusOwner;
        if (field instanceof TextInputControl text) {
            menuBar.getMenus().stream().flatMap(MenuItems::leaves).forEach(item -> {
                if (item.getAccelerator() instanceof KeyCodeCombination keys && isHandledBy(text, keys)) {
                    removed.put(item, keys);
                    handlers.put(keys, scene.getAccelerators().get(keys));
                    item.acceleratorProperty().unbind();
                    item.setAccelerator(null);
                }
            });
        }
    }

    private static boolean isHandledBy(TextInputControl field, KeyCodeCombination keys) {
        KeyCode code = keys.getCode();
        boolean shortcut = keys.getShortcut() == KeyCombination.ModifierValue.DOWN;
        boolean shift = keys.getShift() == KeyCombination.ModifierValue.DOWN;
        if (keys.getAlt() == KeyCombination.ModifierValue.DOWN) {
            return false;
        }
        if (!field.isEditable()) {
            return shortcut && !shift && code == KeyCode.C;
        }
        return TextEditingKeys.includes(code, shortcut, shift);
    }
}
