package boardbench.match3.ui;

import boardbench.match3.model.Match3Board;
import boardbench.match3.view.Match3Trace;
import boardbench.ui.control.Actions;
import boardbench.ui.tab.ModeView;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import javafx.scene.Node;

/** Plays the selected level. Selecting or changing a level starts a new game. */
final class LevelPlayMode implements ModeView {
    private final TabContext<Match3Board, Match3Trace> context;
    private final GameController game;
    private final SwapTool tool;
    private boolean active;

    LevelPlayMode(TabContext<Match3Board, Match3Trace> context, GameController game, SwapTool tool) {
        this.context = context;
        this.game = game;
        this.tool = tool;
        context.onChange(context.newThrottle(this::startIfNeeded));
    }

    private void startIfNeeded() {
        if (active && !game.isPlaying()) {
            game.start();
        }
    }

    @Override
    public void setActive(boolean now) {
        active = now;
        if (active) {
            startIfNeeded();
        } else {
            game.stop();
        }
    }

    @Override
    public BoardTool tool() {
        return tool;
    }

    @Override
    public List<Node> createTools() {
        return List.of(context.shownWhen(
                Actions.button(Actions.of("match3.play.takeOver", "", game::takeOver)),
                () -> game.replayedProperty().get() != null));
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("goals", "match3.play.goals", new GoalProgress(game)));
    }
}
