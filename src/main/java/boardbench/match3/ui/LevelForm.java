package boardbench.match3.ui;

import boardbench.i18n.Messages;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import boardbench.match3.view.Match3Trace;
import boardbench.match3.view.TilePainter;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** Edits the rules of the selected board: the colours of new tiles, the move limit and the goals. */
final class LevelForm extends VBox {
    private static final int MAX_COLOUR_BUTTONS = 27;

    private final Session<Match3Board, Match3Trace> session;
    private final FlowPane colourButtons = new FlowPane();
    private final IntSpinner moveLimit;
    private final VBox goalRows = Controls.styled(new VBox(), "section");
    private final List<IntSpinner> goalCounts = new ArrayList<>();
    private final ObjectProperty<List<Integer>> coloursWithoutGoal = new SimpleObjectProperty<>(List.of());
    private List<Integer> shownColours = List.of();
    private List<List<Integer>> shownGoalChoices = List.of();

    LevelForm(TabContext<Match3Board, Match3Trace> context) {
        session = context.session();
        getStyleClass().add("column");
        moveLimit = Controls.styled(
                new IntSpinner(1, LevelRules.MAX_MOVES, limit -> edit(rules().withMoveLimit(limit))), "move-limit");
        Action addGoal = Actions.of(
                "match3.rules.addGoal", "", this::addGoal, coloursWithoutGoal.map(colours -> !colours.isEmpty()));
        HBox.setHgrow(colourButtons, Priority.ALWAYS);
        HBox moves = Controls.captioned("match3.rules.moves", moveLimit, Controls.spacer(), Actions.link(addGoal));
        getChildren().addAll(Controls.captioned("match3.rules.colours", colourButtons), moves, goalRows);
        colourButtons.setPrefWrapLength(9 * 26);
        disableProperty().bind(context.readOnly());
        context.onChange(this::showRules);
    }

    /** A first guess at a goal: with six colours, one tile for each move, and more with fewer colours. */
    static Goal suggestedGoal(Match3Board level, int colour) {
        int colours = Math.max(3, level.refillColours().length);
        return new Goal(colour, Math.max(3, level.rules().moveLimit() * 36 / (colours * colours)));
    }

    private LevelRules rules() {
        return session.board().rules();
    }

    private void edit(LevelRules next) {
        session.edit(session.board().withRules(next));
    }

    private void addGoal() {
        Goal goal = suggestedGoal(session.board(), coloursWithoutGoal.get().get(0));
        editGoals(goals -> goals.add(goal));
    }

    private void editGoals(Consumer<List<Goal>> change) {
        List<Goal> goals = new ArrayList<>(rules().goals());
        change.accept(goals);
        edit(rules().withGoals(goals));
    }

    /** Controls are only replaced when their colours change, so that they keep the focus while they are in use. */
    private void showRules() {
        LevelRules rules = rules();
        List<Integer> onBoard = boxed(IntStream.of(session.board().colours()));
        List<Integer> refill = rules.colours().isEmpty() ? onBoard : List.copyOf(rules.colours());
        List<Integer> available =
                boxed(Stream.concat(onBoard.stream(), refill.stream()).mapToInt(Integer::intValue));
        showColours(refill, available);
        moveLimit.showValue(rules.moveLimit(), LevelRules.MAX_MOVES);
        coloursWithoutGoal.set(
                available.stream().filter(colour -> !rules.hasGoalFor(colour)).toList());
        List<List<Integer>> goalChoices =
                List.of(rules.goals().stream().map(Goal::colour).toList(), coloursWithoutGoal.get());
        if (!goalChoices.equals(shownGoalChoices)) {
            shownGoalChoices = goalChoices;
            goalCounts.clear();
            goalRows.getChildren()
                    .setAll(IntStream.range(0, rules.goals().size())
                            .mapToObj(this::createGoalRow)
                            .toList());
        }
        for (int i = 0; i < goalCounts.size(); i++) {
            goalCounts.get(i).showValue(rules.goals().get(i).count(), LevelRules.MAX_GOAL_COUNT);
        }
    }

    private static List<Integer> boxed(IntStream colours) {
        return colours.distinct().sorted().boxed().toList();
    }

    private void showColours(List<Integer> refill, List<Integer> available) {
        List<Integer> offered = boxed(IntStream.concat(
                IntStream.rangeClosed(1, TilePainter.COLOURS.size()),
                available.stream().mapToInt(Integer::intValue).limit(MAX_COLOUR_BUTTONS)));
        if (!offered.equals(shownColours)) {
            shownColours = offered;
            colourButtons
                    .getChildren()
                    .setAll(offered.stream().map(this::createColourButton).toList());
        }
        for (int i = 0; i < offered.size(); i++) {
            ((ToggleButton) colourButtons.getChildren().get(i)).setSelected(refill.contains(offered.get(i)));
        }
    }

    private ToggleButton createColourButton(int colour) {
        ToggleButton button = TileIcons.toggleButton(colour, "refill-colour", "refill-" + colour);
        button.setOnAction(event -> {
            IntStream others = IntStream.of(session.board().refillColours()).filter(other -> other != colour);
            edit(rules().withColours(
                            boxed(button.isSelected() ? IntStream.concat(others, IntStream.of(colour)) : others)));
            showRules();
        });
        return button;
    }

    private Node createGoalRow(int index) {
        int colour = rules().goals().get(index).colour();
        IntSpinner count = Controls.styled(
                new IntSpinner(
                        1,
                        LevelRules.MAX_GOAL_COUNT,
                        chosen -> editGoals(goals -> goals.set(index, new Goal(colour, chosen)))),
                "goal-count");
        goalCounts.add(count);
        MenuButton colourMenu = Controls.withTooltip(
                Controls.styled(new MenuButton("", TileIcons.icon(colour)), "goal-colour"),
                Messages.format(TileIcons.name(colour)));
        Stream.concat(Stream.of(colour), coloursWithoutGoal.get().stream().limit(MAX_COLOUR_BUTTONS))
                .sorted()
                .forEach(other -> {
                    MenuItem item = Controls.menuItem(
                            Messages.format(TileIcons.name(other)),
                            () -> editGoals(goals -> goals.set(
                                    index, new Goal(other, goals.get(index).count()))));
                    item.setGraphic(TileIcons.icon(other));
                    colourMenu.getItems().add(item);
                });

        Action remove = Actions.of("match3.rules.removeGoal", "", () -> editGoals(goals -> goals.remove(index)));
        return Controls.captioned("match3.rules.goal", count, colourMenu, Controls.spacer(), Actions.link(remove));
    }
}
