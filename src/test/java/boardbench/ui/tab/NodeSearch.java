package boardbench.ui.tab;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToolBar;
import org.controlsfx.control.SegmentedButton;

/** Searches nodes that are in no window. */
final class NodeSearch {
    private NodeSearch() {}

    /** A node and all below it. Outside a window, a control has no skin, and so its content is not among its children. */
    static Stream<Node> nodes(Node node, boolean visibleOnly) {
        if (node == null || (visibleOnly && !node.isVisible())) {
            return Stream.empty();
        }
        Stream<? extends Node> children = Stream.empty();
        if (node instanceof TabPane pane) {
            children = pane.getTabs().stream().map(Tab::getContent);
        } else if (node instanceof ScrollPane pane) {
            children = Stream.ofNullable(pane.getContent());
        } else if (node instanceof SplitPane pane) {
            children = pane.getItems().stream();
        } else if (node instanceof ToolBar bar) {
            children = bar.getItems().stream();
        } else if (node instanceof SegmentedButton segments) {
            children = segments.getButtons().stream();
        } else if (node instanceof Parent parent) {
            children = parent.getChildrenUnmodifiable().stream();
        }
        return Stream.concat(Stream.of(node), children.flatMap(child -> nodes(child, visibleOnly)));
    }

    /** The ways to run an enabled button, or the enabled items of a menu button, with a title. */
    static Stream<Runnable> controls(Node node, String title) {
        if (node.isDisabled()) {
            return Stream.empty();
        }
        if (node instanceof MenuButton menu) {
            return menu.getItems().stream()
                    .filter(item -> title.equals(item.getText()) && !item.isDisable())
                    .map(item -> item::fire);
        }
        return node instanceof ButtonBase button && title.equals(button.getText())
                ? Stream.of(button::fire)
                : Stream.empty();
    }
}
