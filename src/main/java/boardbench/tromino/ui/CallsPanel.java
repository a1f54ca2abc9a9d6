package boardbench.tromino.ui;

import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Player;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The calls as a list that can be expanded, and operated with the keyboard or a screen reader. */
final class CallsPanel extends VBox {
    CallsPanel(TabContext<TrominoBoard, TrominoTrace> context, List<Action> stepActions) {
        getStyleClass().add("section");
        CallTreeView tree = new CallTreeView(context.session());
        VBox.setVgrow(tree, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.heading(
                                "tromino.ui.calls",
                                stepActions.stream().map(Actions::link).toArray(Node[]::new)),
                        tree);
        Player player = context.session().player();
        context.onStep(context.newThrottle(() -> {
            if (player.trace() instanceof RecursionTrace trace) {
                tree.show(trace, player.step());
            }
        }));
    }
}
