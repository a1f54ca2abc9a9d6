package boardbench.go.ui;

import boardbench.core.VariationPath;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameNode;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.SenseiDiagramWriter;
import boardbench.i18n.Message;
import boardbench.puzzle.Option;
import boardbench.ui.control.Actions;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.controlsfx.control.action.Action;

/** The actions behind the Go tab's menu items and buttons. */
final class GoActions {
    private final GoSession goSession;
    private final BooleanProperty atEnd = new SimpleBooleanProperty();
    private final BooleanProperty afterRoot = new SimpleBooleanProperty();
    private final BooleanProperty onMove = new SimpleBooleanProperty();
    private final BooleanProperty inVariation = new SimpleBooleanProperty();

    final Action takeBack = Actions.of("go.ui.takeBack", "", this::takeBack, atEnd);
    final Action deleteMove;
    final Action promote;
    final Action deleteVariation;

    GoActions(GoSession goSession) {
        this.goSession = goSession;
        deleteMove = Actions.of(
                "go.ui.deleteMove",
                "Shortcut+Delete",
                () -> goSession.apply(goSession.cursor().deleteMove()),
                afterRoot);
        promote = Actions.of(
                "go.ui.promote",
                "",
                () -> goSession.apply(goSession.cursor().promoteVariation()),
                goSession.context().editableAnd(inVariation));
        deleteVariation = Actions.of(
                "go.ui.deleteVariation",
                "",
                () -> goSession.apply(
                        new GameCursor(goSession.line(), goSession.cursor().variationStart()).deleteSubtree()),
                goSession.context().editableAnd(inVariation));
        goSession.context().onStep(() -> {
            atEnd.set(
                    goSession.step() > 0 && goSession.step() == goSession.line().length());
            afterRoot.set(goSession.step() > 0);
            onMove.set(goSession.cursor().node().move() != null);
            inVariation.set(goSession.cursor().variationStart() > 0);
        });
    }

    List<Action> all() {
        return List.of(
                takeBack,
                deleteMove,
                Actions.of("go.ui.nextVariation", "V", this::nextVariation, afterRoot),
                promote,
                deleteVariation,
                Actions.of("go.ui.break", "Shortcut+B", this::toggleBreak, onMove),
                Actions.of("go.ui.sensei", "", this::copyDiagram));
    }

    void takeBack() {
        if (atEnd.get()) {
            goSession.apply(new GameCursor(goSession.line(), goSession.line().length()).deleteSubtree());
        }
    }

    /** Switches to the next sibling of the current node, wrapping around after the last one. */
    private void nextVariation() {
        VariationPath variation = goSession.line().variation();
        int step = goSession.step();
        int alternatives = goSession.line().node(step - 1).children().size();
        if (alternatives > 1) {
            goSession
                    .session()
                    .view()
                    .variationProperty()
                    .set(variation.branchingAt(step, (variation.childAt(step) + 1) % alternatives));
        }
    }

    private void toggleBreak() {
        GameNode node = goSession.cursor().node();
        goSession.apply(goSession.cursor().replaceNode(node.with("FG", node.has("FG") ? List.of() : List.of(""))));
        goSession.session().view().setOption(FigureOptions.BREAKS, Option.Flag.ON);
    }

    private void copyDiagram() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT, SenseiDiagramWriter.diagrams(goSession.trace(), goSession.step())));
        goSession.notifications().showInfo(Message.of("go.ui.sensei.copied"));
    }
}
