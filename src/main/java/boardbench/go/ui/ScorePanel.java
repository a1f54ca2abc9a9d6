package boardbench.go.ui;

import boardbench.go.model.StoneColour;
import boardbench.go.solve.Score;
import boardbench.go.view.GoBoardPicture;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.TileIcon;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.geometry.HPos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The count by territory and by area, side by side, each with a link that stores it in the record. */
final class ScorePanel extends VBox {
    private final ObservableValue<Boolean> readOnly;
    private final ScoreTool scoreTool;
    private final Action editInfo;
    private final GridPane table = new GridPane(8, 5);

    ScorePanel(GoSession goSession, ScoreTool scoreTool, Action editInfo) {
        this.editInfo = editInfo;
        readOnly = goSession.context().readOnly();
        this.scoreTool = scoreTool;
        getStyleClass().add("column");
        for (int column = 0; column < 5; column++) {
            ColumnConstraints constraints = new ColumnConstraints();
            constraints.setHgrow(Priority.ALWAYS);
            constraints.setHalignment(column == 0 ? HPos.LEFT : HPos.CENTER);
            table.getColumnConstraints().add(constraints);
        }
        getChildren().addAll(new Separator(), table, Controls.note(Messages.format("go.ui.score.note")));
        scoreTool.scoreProperty().subscribe(score -> {
            if (score != null) {
                show(score);
            }
        });
    }

    private void show(Score score) {
        table.getChildren().clear();
        List<String> titles = List.of("points", "prisoners", "stones", "komi", "handicap", "total");
        for (int i = 0; i < titles.size(); i++) {
            table.add(Controls.styled(new Label(Messages.format("go.ui.score." + titles.get(i))), "caption"), 0, 2 + i);
        }
        if (score.isKomiUnclear()) {
            table.getChildren().clear();
            table.add(
                    new VBox(Controls.note(Messages.format("go.ui.score.unclearKomi")), Actions.link(editInfo)),
                    0,
                    0,
                    5,
                    1);
            return;
        }
        addMethod(score, Score.Method.TERRITORY, 1);
        addMethod(score, Score.Method.AREA, 3);
    }

    private void addMethod(Score score, Score.Method method, int firstColumn) {
        String name = method.name().toLowerCase(Locale.ROOT);
        table.add(Controls.styled(new Label(Messages.format("go.ui.score." + name)), "heading"), firstColumn, 0, 2, 1);
        for (StoneColour player : StoneColour.values()) {
            int column = firstColumn + (player == StoneColour.BLACK ? 0 : 1);
            Label icon = TileIcon.round("", GoBoardPicture.themeColour(player));
            icon.setAccessibleText(Messages.format(player.title()));
            table.add(icon, column, 1);
            table.add(number(score.territory(player, method).size()), column, 2);
            table.add(
                    number(score.stones(player, method) + score.passStones(player, method)),
                    column,
                    method == Score.Method.TERRITORY ? 3 : 4);
            if (score.komi(player).signum() > 0) {
                table.add(new Label(score.komi(player).toPlainString()), column, 5);
            }
            if (score.handicapPoints(player, method) > 0) {
                table.add(number(score.handicapPoints(player, method)), column, 6);
            }
            table.add(
                    Controls.styled(new Label(score.total(player, method).toPlainString()), "score-total"), column, 7);
        }
        String result = score.result(method);
        Label resultLabel = new Label(result.equals("0") ? Messages.format("go.ui.score.draw") : result);
        table.add(Controls.styled(resultLabel, "title-4", "result-" + name), firstColumn, 8, 2, 1);
        Hyperlink store = Controls.styled(new Hyperlink(Messages.format("go.ui.score.store")), "store-" + name);
        store.setOnAction(event -> scoreTool.store(method));
        store.disableProperty().bind(readOnly);
        table.add(store, firstColumn, 9, 2, 1);
    }

    private static Label number(int value) {
        return new Label(Integer.toString(value));
    }
}
