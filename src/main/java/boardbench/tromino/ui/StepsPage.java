package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.RectangleTiler;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The side page that lists the recursion's calls or a rectangle's strips, or says that there are no steps. */
final class StepsPage extends StackPane {
    StepsPage(TabContext<TrominoBoard, TrominoTrace> context) {
        StepList strips = new StepList(context);
        Session<TrominoBoard, TrominoTrace> session = context.session();
        CallTreeView calls = new CallTreeView(session);
        VBox.setVgrow(calls, Priority.ALWAYS);
        Node callsPanel = Controls.section(calls);
        Node note = Controls.section(Controls.note(Messages.format("tromino.ui.noSteps")));
        context.onStep(context.newThrottle(
                () -> session.trace().recursion().ifPresent(trace -> calls.show(trace, session.step()))));
        context.onTrace(trace -> {
            List<RectangleTiler.Part> parts = trace.parts();
            strips.show(
                    Messages.format("tromino.ui.parts"),
                    parts.stream().map(StepsPage::row).toList());
            boolean hasCalls = trace.recursion().isPresent() && trace.length() > 0;
            Controls.setShown(callsPanel, hasCalls);
            Controls.setShown(note, !hasCalls && parts.isEmpty());
            Controls.setShown(strips, !parts.isEmpty());
        });
        getChildren().addAll(callsPanel, strips, note);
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
