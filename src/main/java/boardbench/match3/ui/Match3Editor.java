package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Strategy;
import boardbench.match3.solve.Swap;
import boardbench.match3.view.Match3Trace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/**
 * The Match 3 tab's editor. In Edit mode its tools paint the design, and in Play mode the user swaps the tiles of a
 * copy.
 */
public final class Match3Editor implements Editor {
    /** The index of the Level page in the side panel. */
    static final int LEVEL_PAGE = 1;

    private final TabContext<Match3Board, Match3Trace> context;
    private final Session<Match3Board, Match3Trace> session;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PAINT);
    private final IntegerProperty brush = new SimpleIntegerProperty(1);
    private final BooleanProperty pastFirstStep = new SimpleBooleanProperty();
    private final StringProperty statusText = new SimpleStringProperty("");
    private final GameController game;
    private final ObservableValue<Boolean> playing;
    private final SwapTool swapTool;
    private final DifficultyPanel difficulty;
    private final Action hintAction;
    private final Action restartAction;
    private final Match3Actions actions;
    private final Match3Panel panel;
    private final Action keepAction;
    private final Action newLevelAction;
    private final Action shuffleAction;

    private enum Tool {
        PAINT,
        FILL
    }

    public Match3Editor(TabContext<Match3Board, Match3Trace> context) {
        this.context = context;
        session = context.session();
        game = new GameController(context);
        playing = game.playing();
        swapTool = game.swapTool();
        difficulty = new DifficultyPanel(context, game);
        actions = new Match3Actions(context);
        ObservableValue<Boolean> editing = playing.map(inPlay -> !inPlay);
        keepAction = Actions.of(
                "match3.ui.keep",
                "K",
                actions::keepCurrentStep,
                context.editableAnd(editing.flatMap(inEdit -> pastFirstStep.map(past -> inEdit && past))));
        shuffleAction = Actions.of("match3.ui.shuffle", "", actions::shuffle, context.editableAnd(editing));
        hintAction = Actions.of("match3.play.hint", "F2", game::hint, game.canSwap());
        restartAction = Actions.of("match3.play.restart", "", game::start, playing);
        panel = new Match3Panel(context, game, shuffleAction, this::playSwap);
        newLevelAction = Actions.of("match3.ui.level", "Shortcut+Shift+N", () -> actions.askForLevel(panel));
        context.onStep(() -> pastFirstStep.set(session.player().step() > 1));
        context.onLoad(() -> {
            tool.set(Tool.PAINT);
            brush.set(1);
        });
        tool.subscribe((before, newTool) -> updateStatusText());
        playing.subscribe(inPlay -> updateStatusText());
        game.replayedProperty().subscribe(player -> updateStatusText());
        difficulty.runningProperty().subscribe((before, running) -> {
            if (running) {
                session.view().sidePageProperty().set(LEVEL_PAGE);
            }
        });
        brush.subscribe(this::updateStatusText);
    }

    private void setPlaying(boolean play) {
        if (!play) {
            game.stop();
        } else if (!playing.getValue()) {
            game.start();
            session.view().sidePageProperty().set(LEVEL_PAGE);
        }
    }

    /** Plays a swap that was chosen in the list. Like every swap, it changes only a copy of the board. */
    private void playSwap(Swap swap) {
        if (!playing.getValue()) {
            game.start();
        }
        game.swap(swap.from(), swap.to());
    }

    private void updateStatusText() {
        Strategy replayed = game.replayedProperty().get();
        if (replayed != null) {
            statusText.set(Messages.format("match3.ui.hint.replay", replayed.title()));
        } else {
            String name = playing.getValue() ? "swap" : tool.get().name().toLowerCase(Locale.ROOT);
            statusText.set(Messages.format("match3.ui.hint." + name, TileIcons.name(brush.get())));
        }
    }

    @Override
    public List<Node> createTools() {
        SegmentedChoice<Integer> swatches = new SegmentedChoice<>(
                List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, Match3Board.EMPTY, Match3Board.GAP),
                content -> TileIcons.toggleButton(content, "swatch", "colour-" + content),
                this::selectBrush);
        brush.subscribe(chosen -> swatches.showValue(chosen.intValue()));
        Node boardButtons = Controls.styled(
                new HBox(actions.sizeButton(), actions.randomMenu(List.of(newLevelAction, shuffleAction))), "toggles");
        Node brushes = Controls.styled(
                new HBox(
                        SegmentedChoice.of("match3.ui.tool.", List.of(Tool.values()), tool),
                        Controls.styled(swatches, "swatches")),
                "row");
        Button stopReplay = Actions.button(Actions.of("match3.play.takeOver", "", game::takeOver));
        stopReplay.visibleProperty().bind(game.replayedProperty().isNotNull());
        Node playButtons =
                Controls.styled(new HBox(Actions.button(hintAction), Actions.button(restartAction)), "toggles");
        // Hidden tools keep their space, so that the board does not move when the mode changes.
        playButtons.visibleProperty().bind(playing);
        brushes.visibleProperty().bind(playButtons.visibleProperty().not());
        boardButtons.visibleProperty().bind(brushes.visibleProperty());
        StackPane.setAlignment(stopReplay, Pos.CENTER_LEFT);
        return List.of(
                createModeChoice(), new StackPane(boardButtons, playButtons), new StackPane(brushes, stopReplay));
    }

    private Node createModeChoice() {
        SegmentedChoice<Boolean> choice = new SegmentedChoice<>(
                List.of(false, true),
                play -> Controls.styled(
                        new ToggleButton(Messages.format(play ? "match3.ui.play" : "match3.ui.edit")),
                        play ? "tool-play" : "tool-edit"),
                this::setPlaying);
        // A level that cannot be played stays in Edit mode.
        choice.addEventHandler(ActionEvent.ACTION, event -> choice.showValue(playing.getValue()));
        playing.subscribe(choice::showValue);
        return choice;
    }

    private void selectBrush(int chosen) {
        brush.set(chosen);
        game.stop();
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(
                new SidePage("match3.ui.page", createPanel()), new SidePage("match3.rules.level", createLevelPage()));
    }

    private Node createLevelPage() {
        Node form = new LevelForm(context);
        Node progress = new GoalProgress(game);
        playing.subscribe(inPlay -> {
            Controls.setShown(form, !inPlay);
            Controls.setShown(progress, inPlay);
        });
        VBox.setVgrow(difficulty, Priority.ALWAYS);
        return Controls.styled(new VBox(form, progress, new Separator(), difficulty), "column", "level-page");
    }

    private Node createPanel() {
        Node rules = actions.ruleChoice();
        rules.disableProperty()
                .bind(context.editableAnd(playing.map(inPlay -> !inPlay)).map(enabled -> !enabled));
        VBox.setVgrow(panel, Priority.ALWAYS);
        return Controls.styled(
                new VBox(Controls.styled(new HBox(rules, Controls.spacer(), Actions.link(keepAction)), "row"), panel),
                "column");
    }

    @Override
    public List<Action> actions() {
        return List.of(
                Actions.of("match3.ui.switchMode", "F6", () -> setPlaying(!playing.getValue())),
                hintAction,
                restartAction,
                difficulty.rateAction(),
                Actions.SEPARATOR,
                newLevelAction,
                shuffleAction,
                keepAction,
                Actions.of("match3.ui.other", "", this::askForColour));
    }

    private void askForColour() {
        FormDialog form = new FormDialog(Messages.format("match3.ui.other.title"));
        IntSpinner colour =
                form.addSpinner("match3.ui.other.title", 1, Match3Board.MAX_COLOURS, Math.max(10, brush.get()));
        if (form.showAndConfirm(panel)) {
            selectBrush(colour.getValue());
        }
    }

    @Override
    public ObservableValue<String> statusText() {
        return statusText;
    }

    @Override
    public boolean paintsOnDrag() {
        return !playing.getValue() && tool.get() == Tool.PAINT;
    }

    @Override
    public boolean startsDrag(Cell cell) {
        return playing.getValue();
    }

    @Override
    public void drop(Cell from, @Nullable Cell to) {
        if (from.equals(to)) {
            put(List.of(from));
        } else if (to != null) {
            swapTool.drag(from, to);
        }
    }

    @Override
    public void put(List<Cell> stroke) {
        if (playing.getValue()) {
            game.takeOver();
            swapTool.select(stroke.get(0));
        } else {
            paint(stroke, brush.get());
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        if (playing.getValue()) {
            swapTool.clear();
        } else {
            paint(stroke, Match3Board.EMPTY);
        }
    }

    @Override
    public boolean type(Cell cell, char key) {
        if (playing.getValue() || (key != '#' && (key < '0' || key > '9'))) {
            return false;
        }
        int typed = key == '#' ? Match3Board.GAP : key - '0';
        if (typed > Match3Board.EMPTY) {
            brush.set(typed);
        }
        paint(List.of(cell), typed);
        return tool.get() == Tool.PAINT;
    }

    private void paint(List<Cell> stroke, int painted) {
        Match3Board board = session.board();
        for (Cell cell : stroke) {
            board = tool.get() == Tool.FILL ? board.floodFilled(cell, painted) : board.with(cell, painted);
        }
        session.edit(board);
    }

    @Override
    public Message describe(Cell cell) {
        return TileIcons.name(session.player().trace().at(session.player().step(), cell));
    }

    @Override
    public void paintOverlay(Pen pen) {
        swapTool.paint(pen);
        panel.preview(pen);
    }

    @Override
    public void dispose() {
        context.dispose();
        game.dispose();
    }
}
