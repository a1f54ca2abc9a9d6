package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Swap;
import boardbench.match3.view.Match3Trace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.tab.ModeView;
import boardbench.ui.tab.PlayableEditor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/**
 * The Match 3 tab's editor. In Edit mode its tools paint the design, and in Play mode the user swaps the tiles of a
 * copy.
 */
public final class Match3Editor implements PlayableEditor, ModeView {
    static final String LEVEL_PAGE = "level";

    private final TabContext<Match3Board, Match3Trace> context;
    private final Session<Match3Board, Match3Trace> session;
    private final ObjectProperty<BrushTool.Kind> brushKind = new SimpleObjectProperty<>(BrushTool.Kind.PAINT);
    private final IntegerProperty brush = new SimpleIntegerProperty(1);
    private final GameController game;
    private final SwapTool swapTool;
    private final DifficultyPanel difficulty;
    private final Match3Actions actions;
    private final Match3Panel panel;
    private final Action keepAction;
    private final Action newLevelAction;
    private final Action shuffleAction;

    public Match3Editor(TabContext<Match3Board, Match3Trace> context) {
        this.context = context;
        session = context.session();
        game = new GameController(context);

        difficulty = new DifficultyPanel(context, game);
        actions = new Match3Actions(context);
        keepAction = context.editAction(
                "match3.ui.keep", "K", actions::keepCurrentStep, () -> !game.isPlaying() && session.step() > 1);
        shuffleAction = context.editAction("match3.ui.shuffle", "", actions::shuffle, () -> !game.isPlaying());
        panel = new Match3Panel(context, game, shuffleAction, this::playSwap);
        swapTool = new SwapTool(game, panel::preview);

        newLevelAction = Actions.of("match3.ui.level", "", () -> actions.askForLevel(panel));
        context.onLoad(() -> {
            brushKind.set(BrushTool.Kind.PAINT);
            brush.set(1);
        });
        Stream.of(brushKind, brush).forEach(choice -> choice.subscribe((before, now) -> session.refresh()));
        difficulty.runningProperty().subscribe((before, running) -> {
            if (running) {
                session.view().sidePageProperty().set(LEVEL_PAGE);
            }
        });
    }

    @Override
    public BoardTool tool() {
        return new BrushTool(session, brushKind.get(), brush, panel::preview);
    }

    /** Plays a swap that was chosen in the list. Like every swap, it changes only a copy of the board. */
    private void playSwap(Swap swap) {
        session.view().modeProperty().set(Mode.PLAY);
        game.swap(swap.from(), swap.to());
    }

    @Override
    public List<Node> createTools() {
        SegmentedChoice<Integer> swatches = new SegmentedChoice<>(
                List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, Match3Board.EMPTY, Match3Board.GAP),
                content -> TileIcons.toggleButton(content, "swatch", "colour-" + content),
                this::selectBrush);
        brush.subscribe(chosen -> swatches.showValue(chosen.intValue()));

        return List.of(
                SegmentedChoice.of("match3.ui.tool.", List.of(BrushTool.Kind.values()), brushKind),
                Controls.styled(swatches, "swatches"),
                actions.randomMenu(List.of(shuffleAction)));
    }

    private void selectBrush(int chosen) {
        brush.set(chosen);
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(
                new SidePage("matches", "match3.ui.page", createPanel()),
                new SidePage(LEVEL_PAGE, "match3.rules.level", createLevelPage()));
    }

    private Node createLevelPage() {
        Node form = new LevelForm(context);
        VBox.setVgrow(difficulty, Priority.ALWAYS);
        return Controls.styled(new VBox(form, new Separator(), difficulty), "column", "level-page");
    }

    private Node createPanel() {
        Node rules = actions.ruleChoice();
        rules.disableProperty()
                .bind(context.watch(
                        () -> game.isPlaying() || session.openDocument().isReadOnly()));
        VBox.setVgrow(panel, Priority.ALWAYS);
        return Controls.styled(
                new VBox(Controls.styled(new HBox(rules, Controls.spacer(), Actions.link(keepAction)), "row"), panel),
                "column");
    }

    @Override
    public List<Action> createActions() {
        return List.of(
                difficulty.rateAction(),
                Actions.SEPARATOR,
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
    public Message describe(Cell cell) {
        return TileIcons.name(session.trace().at(session.step(), cell));
    }

    @Override
    public ModeView createEditMode() {
        return this;
    }

    @Override
    public ModeView createPlayMode() {
        return new LevelPlayMode(context, game, swapTool);
    }

    @Override
    public List<Action> newActions() {
        return List.of(newLevelAction);
    }

    @Override
    public Node createSizeControl() {
        return actions.sizeButton();
    }
}
