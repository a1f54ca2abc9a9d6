package boardbench.app.window;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/**
 * Keeps the keys that are typed with AltGr from running shortcuts. Windows reports AltGr as Ctrl and Alt, and Linux as no
 * modifier at all. The character itself arrives in a later event, which is left alone.
 */
final class AltGrGuard {
    private boolean down;

    private AltGrGuard() {}

    static void install(Stage stage) {
        AltGrGuard guard = new AltGrGuard();
        stage.getScene().addEventFilter(KeyEvent.ANY, guard::filter);
        // The key may be released in another window.
        stage.focusedProperty().subscribe(focused -> guard.down = false);
    }

    private void filter(KeyEvent event) {
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        if (event.getCode() == KeyCode.ALT_GRAPH) {
            down = pressed;
        } else if (pressed && (down || (event.isControlDown() && event.isAltDown()))) {
            event.consume();
        }
    }
}
