package boardbench.tromino.ui;

import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Player;
import boardbench.ui.tab.TabContext;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The calls as a list that can be expanded, and operated with the keyboard or a screen reader. */
final class CallsPanel extends VBox {
    CallsPanel(TabContext<TrominoBoard, TrominoTrace> context) {
        getStyleClass().add("section");
        CallTreeView tree = new CallTreeView(context.session());
        VBox.setVgrow(tree, Priority.ALWAYS);
        getChildren().addAll(Controls.heading("tromino.ui.calls"), tree);
        Player player = context.session().player();
        context.onStep(context.newThrottle(() -> {
            if (player.trace() instanceof RecursionTrace trace) {
                tree.show(trace, player.step());
            }
        }));
    }
}
