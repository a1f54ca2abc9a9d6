package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionStep;
import boardbench.tromino.view.RecursionTrace;
import boardbench.ui.control.Action;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.session.Throttle;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The side panel for the recursion: the call tree, the debugger's steps, and the algorithm with its current line lit. */
final class RecursionPanel extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Session<TrominoBoard> session;
    private final CallTreeView tree;
    private final Throttle showTree = new Throttle(this::showTree);
    private final Map<RecursionStep.Code, Label> lines = new EnumMap<>(RecursionStep.Code.class);
    private final BooleanProperty canStep = new SimpleBooleanProperty();
    private final List<Action> actions = List.of(
            new Action("tromino.ui.over", "F8", () -> step(RecursionTrace::over), canStep),
            new Action("tromino.ui.out", "Shift+F8", () -> step(RecursionTrace::out), canStep));

    RecursionPanel(Session<TrominoBoard> session) {
        this.session = session;
        getStyleClass().add("section");
        tree = new CallTreeView(session);
        VBox.setVgrow(tree, Priority.ALWAYS);
        VBox code = Controls.styled(new VBox(), "code");
        for (RecursionStep.Code line : RecursionStep.Code.values()) {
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
                                "tromino.ui.calls",
                                actions.get(0).link(),
                                actions.get(1).link()),
                        tree,
                        code);
        session.player().watch(this::follow);
    }

    List<Action> actions() {
        return actions;
    }

    private void step(BiFunction<RecursionTrace, Integer, Integer> target) {
        if (session.player().trace() instanceof RecursionTrace trace) {
            session.player().goTo(target.apply(trace, session.player().step()));
        }
    }

    private void follow() {
        int step = session.player().step();
        canStep.set(session.player().trace() instanceof RecursionTrace
                && step < session.player().trace().length());
        if (session.player().trace() instanceof RecursionTrace trace) {
            showTree.run();
            RecursionStep.Code current = trace.stop(step).line();
            lines.forEach((line, label) -> label.pseudoClassStateChanged(CURRENT, step > 0 && line == current));
        }
    }

    private void showTree() {
        if (session.player().trace() instanceof RecursionTrace trace) {
            tree.show(trace, session.player().step());
        }
    }
}
