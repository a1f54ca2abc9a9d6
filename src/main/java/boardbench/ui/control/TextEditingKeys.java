package boardbench.ui.control;

import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that edit the text of a focused field, and so are no command. */
public final class TextEditingKeys {
    private static final Set<KeyCode> CLIPBOARD_KEYS = Set.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X);
    private static final Set<KeyCode> WITH_SHORTCUT_KEY = Set.of(
            KeyCode.Z, KeyCode.UP, KeyCode.DOWN, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.DELETE, KeyCode.BACK_SPACE);
    private static final Set<KeyCode> COMMAND_KEYS =
            Set.of(KeyCode.PAGE_UP, KeyCode.PAGE_DOWN, KeyCode.ENTER, KeyCode.ESCAPE);

    private TextEditingKeys() {}

    static boolean includes(KeyEvent event) {
        return !event.isAltDown() && includes(event.getCode(), event.isShortcutDown(), event.isShiftDown());
    }

    public static boolean includes(KeyCode code, boolean shortcutDown, boolean shiftDown) {
        if (shortcutDown) {
            return WITH_SHORTCUT_KEY.contains(code) || (!shiftDown && CLIPBOARD_KEYS.contains(code));
        }
        return !code.isFunctionKey() && !COMMAND_KEYS.contains(code);
    }
}
