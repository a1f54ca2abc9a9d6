package boardbench.ui.control;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Commits the focused {@link BufferedField} before anything else can happen in its window: a shortcut, a click, a drop
 * or closing. JavaFX commits a field only when it loses the focus, which none of those needs to take.
 */
public final class FieldCommitter {
    private FieldCommitter() {}

    public static void install(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.getCode().isModifierKey() && !TextEditingKeys.includes(event)) {
                commit(scene);
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!isInside(event.getPickResult().getIntersectedNode(), scene.getFocusOwner())) {
                commit(scene);
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> commit(scene));
    }

    /** For a command that does not pass through the scene, such as one in the system's menu bar. */
    public static void commit(Scene scene) {
        if (scene.getFocusOwner() instanceof BufferedField field) {
            field.commit();
        }
    }

    private static boolean isInside(@Nullable Node node, @Nullable Node ancestor) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(each -> each.equals(ancestor));
    }
}
