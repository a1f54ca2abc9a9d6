package boardbench.match3.ui;

import boardbench.i18n.Messages;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.ui.control.Controls;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Shows how far a game has come with each of its goals. */
final class GoalProgress extends VBox {
    private final GameController game;

    GoalProgress(GameController game) {
        this.game = game;
        getStyleClass().addAll("section", "goal-progress");
        game.turnProperty().subscribe(turn -> showGoals());
        game.cascadeShownProperty().subscribe(shown -> showGoals());
    }

    private void showGoals() {
        getChildren().clear();
        Turn turn = game.turnProperty().get();
        if (turn == null) {
            return;
        }
        List<Goal> goals = turn.game().board().rules().goals();
        List<Integer> remaining =
                game.cascadeShownProperty().get() ? turn.game().remaining() : turn.remainingBefore();
        for (int i = 0; i < goals.size(); i++) {
            getChildren().add(createRow(goals.get(i), goals.get(i).count() - remaining.get(i)));
        }
    }

    private static Node createRow(Goal goal, int cleared) {
        ProgressBar bar = new ProgressBar((double) cleared / goal.count());
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        Label count = Controls.styled(
                new Label(Messages.format("match3.play.progress", cleared, goal.count())), "cleared-count");
        HBox row = Controls.styled(new HBox(TileIcons.icon(goal.colour()), bar, count), "row");
        row.pseudoClassStateChanged(PseudoClass.getPseudoClass("met"), cleared == goal.count());
        return row;
    }
}
