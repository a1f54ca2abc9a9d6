package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionStep;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.session.Throttle;
import boardbench.ui.tab.TabContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/**
 * The side panel for the recursion: the call tree, Step Over and Step Out, and the pseudocode with its current line
 * highlighted.
 */
final class RecursionPanel extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Session<TrominoBoard, TrominoTrace> session;
    private final CallTreeView tree;
    private final Throttle showTree;
    private final Map<RecursionStep.CodeLine, Label> lines = new EnumMap<>(RecursionStep.CodeLine.class);
    private final BooleanProperty canStep = new SimpleBooleanProperty();
    private final List<Action> actions = List.of(
            Actions.of("tromino.ui.over", "F8", () -> step(RecursionTrace::stepOver), canStep),
            Actions.of("tromino.ui.out", "Shift+F8", () -> step(RecursionTrace::stepOut), canStep));

    RecursionPanel(TabContext<TrominoBoard, TrominoTrace> context) {
        session = context.session();
        getStyleClass().add("section");
        tree = new CallTreeView(session);
        showTree = context.newThrottle(this::showTree);
        VBox.setVgrow(tree, Priority.ALWAYS);
        VBox code = Controls.styled(new VBox(), "code");
        for (RecursionStep.CodeLine line : RecursionStep.CodeLine.values()) {
            Label label = Controls.styled(
                    new Label(Messages.format(line.text())),
                    "line-" + line.name().toLowerCase(Locale.ROOT));
            label.setMaxWidth(Double.MAX_VALUE);
            lines.put(line, label);
            code.getChildren().add(label);
        }
        getChildren()
                .addAll(
                        Controls.heading(
                                "tromino.ui.calls", Actions.link(actions.get(0)), Actions.link(actions.get(1))),
                        tree,
                        code);
        context.onStep(this::showCurrentStep);
    }

    List<Action> actions() {
        return actions;
    }

    private void step(BiFunction<RecursionTrace, Integer, Integer> target) {
        recursion()
                .ifPresent(trace -> session.player()
                        .goTo(target.apply(trace, session.player().step())));
    }

    private Optional<RecursionTrace> recursion() {
        return session.player().trace().recursion();
    }

    private void showCurrentStep() {
        int step = session.player().step();
        canStep.set(recursion().isPresent() && step < session.player().trace().length());
        recursion().ifPresent(trace -> {
            showTree.run();
            RecursionStep.CodeLine current = trace.stepAt(step).line();
            lines.forEach((line, label) -> label.pseudoClassStateChanged(CURRENT, step > 0 && line == current));
        });
    }

    private void showTree() {
        recursion().ifPresent(trace -> tree.show(trace, session.player().step()));
    }
}
