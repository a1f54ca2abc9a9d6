package boardbench.go.ui;

import boardbench.ui.control.Controls;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The Go tab's side page: the header above the game tree and the lists, or above the count while scoring. */
final class GoPanel extends VBox {
    private final GameLists lists;

    GoPanel(GoSession goSession, GoActions actions, Action editInfo, ScoreTool scoreTool) {
        getStyleClass().addAll("column", "game-panel");
        GameTreeView tree =
                new GameTreeView(goSession, List.of(actions.promote, actions.deleteVariation, actions.deleteFromHere));
        lists = new GameLists(goSession);
        SplitPane split = new SplitPane(tree, lists);
        split.setOrientation(Orientation.VERTICAL);
        VBox.setVgrow(split, Priority.ALWAYS);
        ScorePanel score = new ScorePanel(goSession, scoreTool, editInfo);
        scoreTool.scoreProperty().map(count -> true).orElse(false).subscribe(active -> {
            Controls.setShown(score, active);
            Controls.setShown(split, !active);
        });
        // A tree of one row leaves its room to the comment.
        BooleanProperty hasVariations = new SimpleBooleanProperty();
        goSession
                .context()
                .onChange(() -> hasVariations.set(goSession.session().board().hasVariations()));
        hasVariations.subscribe(branches -> {
            SplitPane.setResizableWithParent(tree, branches);
            split.setDividerPositions(branches ? 0.38 : 0);
        });
        getChildren().addAll(new GameHeader(goSession, editInfo), split, score);
    }

    void focusComment() {
        lists.focusComment();
    }
}
