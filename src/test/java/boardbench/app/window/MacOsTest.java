package boardbench.app.window;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

/** The two things that macOS does differently, simulated on the headless screen. */
class MacOsTest extends WindowDriver {
    /** The menu items that macOS would fire for a shortcut, even after a text field has handled it. */
    private List<String> itemsFor(String... shortcuts) {
        List<KeyCombination> keys =
                Stream.of(shortcuts).map(KeyCombination::valueOf).toList();
        return ((MenuBar) stage.getScene().lookup(".menu-bar"))
                .getMenus().stream()
                        .flatMap(MenuItems::leaves)
                        .filter(item -> item.getAccelerator() != null && keys.contains(item.getAccelerator()))
                        .map(MenuItem::getText)
                        .toList();
    }

    @Test
    void editingKeysReachNoMenuWhileATextFieldHasTheFocus() {
        String[] keys = {"Shortcut+S", "Shortcut+Z", "Shortcut+C", "Shortcut+V", "Shortcut+Shift+Up", "Space"};
        shiftShortcut(KeyCode.D);
        shortcut(KeyCode.F);
        expect(() -> itemsFor(keys), List.of("Save"));
        push(KeyCode.ESCAPE);
        expect(() -> itemsFor(keys), List.of("Save", "Undo", "Copy Board", "Paste Board", "Move Up", "Play or Pause"));
    }

    @Test
    void aFileThatArrivesAsAnEventBeforeTheWindowIsOpened() throws IOException {
        String[] names = {"boardbench.Main", file("game.sgf", "(;B[aa])").toString()};
        interact(() -> {
            Application glass = Application.GetApplication();
            Application.EventHandler original = glass.getEventHandler();
            OpenFilesEventHandler handler = OpenFilesEventHandler.install();
            glass.getEventHandler().handleOpenFilesAction(glass, 0, names);
            glass.setEventHandler(original);
            handler.deliverTo(manager::openFiles);
        });
        expect(stage::getTitle, "game.sgf – Boardbench");
    }
}
