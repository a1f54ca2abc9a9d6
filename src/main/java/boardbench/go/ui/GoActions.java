package boardbench.go.ui;

import boardbench.core.VariationPath;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameNode;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.SenseiDiagramWriter;
import boardbench.i18n.Message;
import boardbench.puzzle.Option;
import boardbench.puzzle.Trace;
import boardbench.ui.control.Action;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** What the Go tab's menu and buttons do. */
final class GoActions {
    private final GoSession goSession;
    private final BooleanProperty atEnd = new SimpleBooleanProperty();
    private final BooleanProperty onStep = new SimpleBooleanProperty();
    private final BooleanProperty onMove = new SimpleBooleanProperty();
    private final BooleanProperty inVariation = new SimpleBooleanProperty();

    final Action takeBack = new Action("go.ui.takeBack", "", this::takeBack, atEnd);
    final Action deleteMove;
    final Action promote;
    final Action deleteVariation;

    GoActions(GoSession goSession) {
        this.goSession = goSession;
        deleteMove = new Action(
                "go.ui.deleteMove",
                "Shortcut+Delete",
                () -> goSession.apply(goSession.place().deleteMove()),
                onStep);
        promote = new Action(
                "go.ui.promote", "", () -> goSession.apply(goSession.place().promote()), inVariation);
        deleteVariation = new Action(
                "go.ui.deleteVariation",
                "",
                () -> goSession.apply(new GameCursor(
                                goSession.line(), goSession.line().branch().lastBranchStep())
                        .deleteRest()),
                inVariation);
        goSession.session().player().watch(() -> {
            atEnd.set(
                    goSession.step() > 0 && goSession.step() == goSession.line().length());
            onStep.set(goSession.step() > 0);
            onMove.set(goSession.place().node().move() != null);
            inVariation.set(goSession.line().branch().lastBranchStep() > 0);
        });
    }

    List<Action> all() {
        return List.of(
                takeBack,
                deleteMove,
                new Action("go.ui.nextVariation", "V", this::nextVariation, onStep),
                promote,
                deleteVariation,
                new Action("go.ui.break", "Shortcut+B", this::toggleBreak, onMove),
                new Action("go.ui.sensei", "", this::copyDiagram));
    }

    private void takeBack() {
        if (atEnd.get()) {
            goSession.apply(new GameCursor(goSession.line(), goSession.line().length()).deleteRest());
        }
    }

    /** Goes to the next of the moves that could stand at this step. */
    private void nextVariation() {
        VariationPath branch = goSession.line().branch();
        int step = goSession.step();
        int optionValues = goSession.line().node(step - 1).children().size();
        if (optionValues > 1) {
            goSession
                    .session()
                    .setViewOption(
                            Trace.BRANCH,
                            branch.branchingAt(step, (branch.childAt(step) + 1) % optionValues)
                                    .toString());
        }
    }

    private void toggleBreak() {
        GameNode node = goSession.place().node();
        goSession.apply(goSession.place().with(node.with("FG", node.has("FG") ? List.of() : List.of(""))));
        goSession.session().setViewOption(FigureOptions.BREAKS, Option.Flag.ON);
    }

    private void copyDiagram() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT, SenseiDiagramWriter.diagrams(goSession.trace(), goSession.step())));
        goSession.notifications().showInfo(Message.of("go.ui.sensei.copied"));
    }
}
