package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Replay;
import boardbench.go.solve.Score;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.GoCoordinates;
import boardbench.go.view.Markup;
import boardbench.go.view.NodeMarks;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.NotificationCard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Counts the current position. A click marks stones as dead or alive. */
final class ScoreTool extends GoTool {
    private final ReadOnlyObjectWrapper<@Nullable Score> score = new ReadOnlyObjectWrapper<>();
    private @Nullable Score lastScore;

    ScoreTool(GoSession goSession) {
        super(goSession, "score");
        goSession.context().onStep(() -> {
            if (score.get() != null) {
                count();
            }
        });
    }

    /** The count, or null outside score mode. */
    ReadOnlyObjectProperty<@Nullable Score> scoreProperty() {
        return score.getReadOnlyProperty();
    }

    /** Starts or ends score mode. Before the first move there is nothing to count, so it starts at the end. */
    void setActive(boolean active) {
        if (active) {
            if (goSession.line().movesPlayed(goSession.step()) == 0
                    && !goSession.line().game().isProblem()) {
                goSession.session().player().last();
            }
            count();
        } else {
            score.set(null);
        }
        goSession.session().player().repaint();
    }

    @Override
    public Gesture gesture() {
        return Gesture.CLICK;
    }

    @Override
    public void inspect(Cell cell) {
        put(List.of(cell));
    }

    @Override
    void removeAt(Cell point) {
        putAt(point);
    }

    @Override
    void putAt(Cell point) {
        Score current = score.get();
        if (current != null) {
            lastScore = current.afterClick(point);
            count();
            goSession.session().player().repaint();
        }
    }

    /**
     * Stores the territory. The count becomes the game's result by itself only at the end of the main line, and if the
     * record has none. Anywhere else, that is offered.
     */
    void store(Score.Method method) {
        Score current = score.get();
        if (current == null) {
            return;
        }
        String counted = current.result(method);
        String recorded = goSession.line().game().info().result();
        GameCursor cursor = goSession.cursor();
        boolean gameEnded = cursor.variationStart() == 0
                && goSession.line().movesPlayed(goSession.step())
                        == goSession.line().moveCount();
        goSession.session().openDocument().beginGesture();
        goSession.apply(current.storeTerritory(cursor, method));
        if (recorded.equals(counted) || (recorded.isEmpty() && gameEnded)) {
            storeResult(counted);
        } else {
            goSession
                    .notifications()
                    .showResult(
                            Message.of(recorded.isEmpty() ? "go.ui.score.unfinished" : "go.ui.score.kept", recorded),
                            new NotificationCard.Link(
                                    Messages.format("go.ui.score.useResult", counted), () -> storeResult(counted)));
        }
        goSession.session().openDocument().endGesture();
    }

    private void storeResult(String result) {
        Game game = goSession.line().game();
        goSession.replaceGame(game.withRoot(game.size(), game.root().withText("RE", result)));
        goSession.notifications().showInfo(Message.of("go.ui.score.stored", result));
    }

    private void count() {
        Replay replay = goSession.trace().replay();
        lastScore =
                lastScore == null ? Score.of(replay, goSession.step()) : lastScore.recount(replay, goSession.step());
        score.set(lastScore);
    }

    /** Paints the position with its territory over the picture, which may be a figure that still has captured stones. */
    @Override
    public void paintOverlay(Pen pen) {
        Score current = score.get();
        if (current == null) {
            return;
        }
        Map<Cell, StoneColour> territory = new HashMap<>();
        for (StoneColour player : StoneColour.values()) {
            current.territory(player, Score.Method.TERRITORY).forEach(point -> territory.put(point, player));
        }
        GoCoordinates axes = goSession.trace().board(goSession.step()).axes();
        pen.rectangle(
                -0.1,
                -0.1,
                axes.area().columns() + 0.2,
                axes.area().rows() + 0.2,
                0.2,
                ShapeStyle.fill(pen.colour(ThemeColour.WOOD)));
        Function<Cell, @Nullable PrintedStone> stones = point -> {
            StoneColour colour = current.livingStone(point);
            return colour == null ? null : new PrintedStone(colour, "", 0);
        };
        Map<Cell, NodeMarks.Mark> sekiEyes = new HashMap<>();
        current.uncountedPoints().forEach(point -> sekiEyes.put(point, new NodeMarks.Mark("MA", "")));
        for (Cell point : current.deadStones()) {
            StoneColour dead = Objects.requireNonNull(current.stone(point));
            goSession.cells(point).forEach(cell -> BoardOverlays.paintFaintStone(pen, cell, dead, 0.45));
        }
        new GoBoardPicture(axes, stones, new Markup(sekiEyes, List.of(), territory, Set.of(), Set.of())).paint(pen);
    }
}
