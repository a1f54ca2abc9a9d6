package boardbench.go.ui;

import boardbench.go.model.Game;
import boardbench.go.model.GameInfoNormalizer;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Score;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.GoTrace;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.control.TileIcon;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** What each player's count is made of. It asks for the komi if the record's is not understood. */
final class ScorePanel extends VBox {
    private final GoSession goSession;
    private final ScoreTool tool;
    private final GridPane table = new GridPane(8, 6);

    ScorePanel(GoSession goSession, ScoreTool tool) {
        this.goSession = goSession;
        this.tool = tool;
        TabContext<Game, GoTrace> context = goSession.context();
        getStyleClass().add("column");
        for (int column = 0; column < 3; column++) {
            ColumnConstraints constraints = new ColumnConstraints();
            constraints.setHgrow(Priority.ALWAYS);
            constraints.setHalignment(column == 0 ? HPos.LEFT : HPos.RIGHT);
            table.getColumnConstraints().add(constraints);
        }
        SegmentedChoice<Score.Method> methods = new SegmentedChoice<>(
                List.of(Score.Method.values()),
                method -> new ToggleButton(
                        Messages.format("go.ui.score." + method.name().toLowerCase(Locale.ROOT))),
                tool::setMethod);
        Action store = context.editAction(
                "go.ui.score.store",
                "",
                () -> clearCount().ifPresent(tool::store),
                () -> clearCount().isPresent());
        context.onRefresh(() -> {
            methods.showValue(tool.method());
            table.getChildren().clear();
            clearCount().ifPresent(this::show);
        });
        getChildren()
                .addAll(
                        new Separator(),
                        context.shownWhen(
                                createKomiRow(),
                                () -> tool.score().filter(Score::isKomiUnclear).isPresent()),
                        Controls.styled(methods, "segments"),
                        table,
                        Actions.buttons(List.of(store)),
                        Controls.note(Messages.format("go.ui.score.note")));
    }

    private Optional<Score> clearCount() {
        return tool.score().filter(count -> !count.isKomiUnclear());
    }

    private Node createKomiRow() {
        TextField komi = Controls.styled(new TextField(), "field-komi");
        komi.setPrefColumnCount(5);
        Action use = goSession
                .context()
                .editAction(
                        "go.ui.score.useKomi",
                        "",
                        () -> GameInfoNormalizer.komi(komi.getText().strip())
                                .ifPresentOrElse(
                                        points -> goSession.setInfo("KM", points),
                                        () -> goSession.notifications().showWarning(Message.of("go.ui.invalid.km"))));
        komi.setOnAction(use);
        return Controls.captioned("go.ui.score.komi", komi, Actions.button(use));
    }

    private void show(Score count) {
        Score.Method method = tool.method();
        table.addRow(0, new Label(), player(StoneColour.BLACK), player(StoneColour.WHITE));
        addRow("points", player -> count.territory(player, method).size());
        addRow(method == Score.Method.AREA ? "stones" : "prisoners", player -> count.stones(player, method));
        addRowUnlessZero("passes", player -> count.passStones(player, method));
        addRowUnlessZero("handicap", player -> count.handicapPoints(player, method));
        addRow("komi", count::komi);
        addRow("total", player -> count.total(player, method))
                .forEach(label -> label.getStyleClass().add("heading"));
    }

    private static Label player(StoneColour colour) {
        return Controls.styled(
                new Label(Messages.format(colour.title()), TileIcon.round("", GoBoardPicture.themeColour(colour))),
                "player-name");
    }

    private void addRowUnlessZero(String name, Function<StoneColour, Integer> points) {
        if (points.apply(StoneColour.BLACK) + points.apply(StoneColour.WHITE) > 0) {
            addRow(name, points);
        }
    }

    private List<Label> addRow(String name, Function<StoneColour, ? extends Number> points) {
        List<Label> labels = List.of(
                new Label(Messages.format("go.ui.score." + name)),
                new Label(points.apply(StoneColour.BLACK).toString()),
                new Label(points.apply(StoneColour.WHITE).toString()));
        table.addRow(table.getRowCount(), labels.toArray(Label[]::new));
        return labels;
    }
}
