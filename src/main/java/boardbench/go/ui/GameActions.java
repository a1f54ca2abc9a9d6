package boardbench.go.ui;

import boardbench.board.Message;
import boardbench.go.figure.FigureOptions;
import boardbench.go.figure.Sensei;
import boardbench.go.record.Branch;
import boardbench.go.record.GameNode;
import boardbench.go.record.Place;
import boardbench.puzzle.Option;
import boardbench.puzzle.Trace;
import boardbench.ui.Action;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** What the Go tab's menu and buttons do. */
final class GameActions {
    private final Desk desk;
    private final BooleanProperty atEnd = new SimpleBooleanProperty();
    private final BooleanProperty onStep = new SimpleBooleanProperty();
    private final BooleanProperty onMove = new SimpleBooleanProperty();
    private final BooleanProperty inVariation = new SimpleBooleanProperty();

    final Action takeBack = new Action("go.ui.takeBack", "", this::takeBack, atEnd);
    final Action deleteMove;
    final Action promote;
    final Action deleteVariation;

    GameActions(Desk desk) {
        this.desk = desk;
        deleteMove = new Action(
                "go.ui.deleteMove",
                "Shortcut+Delete",
                () -> desk.apply(desk.place().deleteMove()),
                onStep);
        promote = new Action("go.ui.promote", "", () -> desk.apply(desk.place().promote()), inVariation);
        deleteVariation = new Action(
                "go.ui.deleteVariation",
                "",
                () -> desk.apply(new Place(desk.line(), desk.line().branch().departure()).deleteRest()),
                inVariation);
        desk.session().player().watch(() -> {
            atEnd.set(desk.step() > 0 && desk.step() == desk.line().length());
            onStep.set(desk.step() > 0);
            onMove.set(desk.place().node().move() != null);
            inVariation.set(desk.line().branch().departure() > 0);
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
            desk.apply(new Place(desk.line(), desk.line().length()).deleteRest());
        }
    }

    /** Goes to the next of the moves that could stand at this step. */
    private void nextVariation() {
        Branch branch = desk.line().branch();
        int step = desk.step();
        int choices = desk.line().node(step - 1).children().size();
        if (choices > 1) {
            desk.session()
                    .choose(
                            Trace.BRANCH,
                            branch.turning(step, (branch.childAt(step) + 1) % choices)
                                    .toString());
        }
    }

    private void toggleBreak() {
        GameNode node = desk.place().node();
        desk.apply(desk.place().with(node.with("FG", node.has("FG") ? List.of() : List.of(""))));
        desk.session().choose(FigureOptions.BREAKS, Option.Flag.ON);
    }

    private void copyDiagram() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, Sensei.diagrams(desk.trace(), desk.step())));
        desk.notices().news(Message.of("go.ui.sensei.copied"));
    }
}
