package boardbench.go.ui;

import boardbench.core.TaskMonitor;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameNode;
import boardbench.go.model.GameTransforms;
import boardbench.go.model.StoneColour;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.SenseiDiagramWriter;
import boardbench.i18n.Message;
import boardbench.puzzle.Option;
import boardbench.ui.control.Actions;
import boardbench.ui.session.LatestJob;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.controlsfx.control.action.Action;

/** The editing actions behind the Go tab's menu items and buttons. */
final class GoActions {
    private final GoSession goSession;
    private final BooleanProperty atEnd = new SimpleBooleanProperty();
    private final BooleanProperty afterRoot = new SimpleBooleanProperty();
    private final BooleanProperty onMove = new SimpleBooleanProperty();
    private final BooleanProperty inVariation = new SimpleBooleanProperty();
    final Action takeBack;
    final Action deleteMove;
    final Action deleteFromHere;
    final Action swapFromHere;
    final Action promote;
    final Action deleteVariation;

    GoActions(GoSession goSession) {
        this.goSession = goSession;
        takeBack = Actions.of(
                "go.ui.takeBack", "", this::takeBack, goSession.context().editableAnd(atEnd));
        deleteMove = Actions.of(
                "go.ui.deleteMove",
                "Shortcut+Delete",
                () -> goSession.deleteMove(goSession.step()),
                goSession.context().editableAnd(afterRoot));
        deleteFromHere = edit("go.ui.deleteFromHere", GameCursor::deleteSubtree, afterRoot);
        swapFromHere = edit("go.ui.swapFromHere", GameCursor::swapColoursFromHere, onMove);
        promote = edit("go.ui.promote", GameCursor::promoteVariation, inVariation);
        deleteVariation = edit(
                "go.ui.deleteVariation",
                cursor -> new GameCursor(cursor.line(), cursor.variationStart()).deleteSubtree(),
                inVariation);
        goSession.context().onStep(() -> {
            atEnd.set(
                    goSession.step() > 0 && goSession.step() == goSession.line().length());
            afterRoot.set(goSession.step() > 0);
            onMove.set(goSession.cursor().node().move() != null);
            inVariation.set(goSession.cursor().variationStart() > 0);
        });
    }

    Action figureBreak() {
        return Actions.of(
                "go.ui.break",
                "Shortcut+B",
                this::toggleBreak,
                goSession.context().editableAnd(onMove));
    }

    Action copyForSensei() {
        return Actions.of("go.ui.sensei", "", this::copyDiagram);
    }

    Action playNext(StoneColour player) {
        return Actions.of(
                player == StoneColour.BLACK ? "go.ui.blackToPlay" : "go.ui.whiteToPlay",
                "",
                () -> goSession.apply(goSession.cursor().setPlayer(player)));
    }

    /** Returns the actions that change the whole record. */
    List<Action> transforms() {
        return List.of(
                transform("go.ui.rotate", GameTransforms::rotate),
                transform("go.ui.rotateHalf", game -> GameTransforms.rotate(GameTransforms.rotate(game))),
                transform("go.option.flip", GameTransforms::flip),
                transform("go.option.swap-colours", GameTransforms::swapColours));
    }

    private Action transform(String titleKey, UnaryOperator<Game> change) {
        LatestJob<Game> job = goSession.context().newLatestJob(titleKey, TaskMonitor.DEFAULT_TIME_LIMIT);
        return Actions.of(titleKey, "", () -> {
            Game game = goSession.session().board();
            job.start(monitor -> change.apply(game), changed -> {
                if (game.equals(goSession.session().board())) {
                    goSession.replaceGame(changed);
                }
            });
        });
    }

    private Action edit(String titleKey, Function<GameCursor, GameCursor.Edit> edit, ObservableValue<Boolean> enabled) {
        return Actions.of(
                titleKey,
                "",
                () -> goSession.apply(edit.apply(goSession.cursor())),
                goSession.context().editableAnd(enabled));
    }

    void takeBack() {
        if (atEnd.get()) {
            goSession.apply(goSession.cursor().deleteSubtree());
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
