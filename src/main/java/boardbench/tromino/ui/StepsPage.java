package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.RectangleTiler;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The side page that shows the recursion's calls, a rectangle's strips, or the panel of the active tool. */
final class StepsPage extends StackPane {
    StepsPage(TabContext<TrominoBoard, TrominoTrace> context) {
        StepList strips = new StepList(context);
        Node callsPanel = new CallsPanel(context);
        context.onTrace(trace -> {
            List<RectangleTiler.Part> parts = trace.parts();
            strips.show(
                    Messages.format("tromino.ui.parts"),
                    parts.stream().map(StepsPage::row).toList());
            Controls.setShown(callsPanel, trace.recursion().isPresent());
            Controls.setShown(strips, !parts.isEmpty());
        });
        getChildren().addAll(callsPanel, strips);
    }

    private static StepList.Row row(RectangleTiler.Part part) {
        String text = Messages.format(
                part.isCore() ? "tromino.ui.core" : "tromino.ui.strip",
                part.region().rows(),
                part.region().columns());
        int last = part.firstPiece() + part.region().rows() * part.region().columns() / 3 - 1;
        return new StepList.Row(
                null,
                text,
                Messages.format("tromino.ui.call.pieces", part.firstPiece(), last),
                List.of(),
                part.firstPiece());
    }
}
