package boardbench.ui.tab;

import boardbench.ui.control.Actions;
import boardbench.ui.session.Mode;
import boardbench.ui.tool.BoardTool;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** Switches a tab between its modes. The controls of each are created when it is first shown. */
final class Modes {
    private final Map<Mode, Supplier<Content>> factories;
    private final Map<Mode, Content> contents = new EnumMap<>(Mode.class);
    private final ReadOnlyObjectWrapper<Content> current = new ReadOnlyObjectWrapper<>();

    /** The controls and actions of one mode, with those that every puzzle has in it. */
    record Content(
            ModeView view,
            List<Node> tools,
            List<Node> viewControls,
            List<SidePage> pages,
            List<Action> actions,
            List<Action> steppingActions) {
        static Content of(ModeView view) {
            return new Content(
                    view,
                    view.createTools(),
                    view.createViewControls(),
                    view.createPages(),
                    view.createActions(),
                    view.createSteppingActions());
        }

        /** Puts actions before the mode's own, both in the tool bar and in the menu. */
        Content withButtons(List<Action> first) {
            return new Content(
                    view,
                    Stream.<Node>concat(first.stream().map(Actions::button), tools.stream())
                            .toList(),
                    viewControls,
                    pages,
                    Stream.concat(first.stream(), actions.stream()).toList(),
                    steppingActions);
        }

        Content withLastPage(SidePage last) {
            return new Content(
                    view,
                    tools,
                    viewControls,
                    Stream.concat(pages.stream(), Stream.of(last)).toList(),
                    actions,
                    steppingActions);
        }
    }

    Modes(TabContext<?, ?> context, Map<Mode, Supplier<Content>> factories) {
        this.factories = factories;
        context.observe(context.session().view().modeProperty(), mode -> {
            show(mode);
            context.session().refresh();
        });
    }

    ReadOnlyObjectProperty<Content> currentProperty() {
        return current.getReadOnlyProperty();
    }

    List<Mode> available() {
        return List.copyOf(factories.keySet());
    }

    Content current() {
        return current.get();
    }

    BoardTool tool() {
        return current().view().tool();
    }

    Optional<TreeNavigation> treeNavigation() {
        return current().view().treeNavigation();
    }

    private void show(Mode mode) {
        if (current.get() != null) {
            current().view().setActive(false);
        }
        Content next = contents.computeIfAbsent(
                factories.containsKey(mode) ? mode : Mode.EDIT,
                each -> Objects.requireNonNull(factories.get(each)).get());
        current.set(next);
        next.view().setActive(true);
    }
}
