package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Swap;
import boardbench.match3.view.Match3Trace;
import boardbench.match3.view.TilePainter;
import boardbench.puzzle.OptionValues;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.control.TileIcon;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** The Match 3 tab's editor. Its tools paint tiles, flood-fill areas, or play the board by swapping tiles. */
public final class Match3Editor implements Editor {
    private final TabContext<Match3Board, Match3Trace> context;
    private final Session<Match3Board, Match3Trace> session;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PAINT);
    private final IntegerProperty brush = new SimpleIntegerProperty(1);
    private final BooleanProperty pastFirstStep = new SimpleBooleanProperty();
    private final StringProperty statusText = new SimpleStringProperty("");
    private final SwapTool swapTool;
    private final Match3Actions actions;
    private final Match3Panel panel;
    private final Action keepAction;
    private final Action newLevelAction;
    private final Action shuffleAction;

    private enum Tool {
        PAINT,
        FILL,
        SWAP
    }

    public Match3Editor(TabContext<Match3Board, Match3Trace> context) {
        this.context = context;
        session = context.session();
        swapTool = new SwapTool(context);
        actions = new Match3Actions(context);
        keepAction = Actions.of("match3.ui.keep", "K", actions::keepCurrentStep, context.editableAnd(pastFirstStep));
        shuffleAction = Actions.of("match3.ui.shuffle", "", () -> shuffle(), context.editable());
        panel = new Match3Panel(context, swapTool, tool.map(Tool.SWAP::equals), shuffleAction, this::playSwap);
        newLevelAction = Actions.of("match3.ui.level", "Shortcut+Shift+N", () -> actions.askForLevel(panel));
        context.onStep(() -> pastFirstStep.set(session.player().step() > 1));
        if (session.playCopy().current().isPresent()) {
            tool.set(Tool.SWAP);
        }
        context.onLoad(() -> {
            tool.set(Tool.PAINT);
            brush.set(1);
        });
        tool.subscribe((before, newTool) -> changeTool(newTool));
        brush.subscribe(this::updateStatusText);
        updateStatusText();
    }

    /** Swaps are played on a copy of the board, which first cascades until it is stable. Other tools edit the design. */
    private void changeTool(Tool newTool) {
        swapTool.stop();
        if (newTool == Tool.SWAP && session.player().trace().length() > 1) {
            swapTool.playFrom(session.board());
        } else {
            session.playCopy().stop();
            session.player().goTo(session.player().trace().editingStep());
        }
        updateStatusText();
    }

    /** Plays a swap that was chosen in the list. Like every swap, it changes only a copy of the board. */
    private void playSwap(Swap swap) {
        if (tool.get() == Tool.SWAP) {
            swapTool.swap(swap.from(), swap.to());
        } else {
            tool.set(Tool.SWAP);
            session.playCopy().stop();
            swapTool.playFrom(session.board().withSwapped(swap.from(), swap.to()));
        }
    }

    private void shuffle() {
        if (tool.get() == Tool.SWAP) {
            actions.shuffle(swapTool.board(), swapTool::playFrom);
        } else {
            actions.shuffle(session.board(), session::edit);
        }
    }

    private void updateStatusText() {
        statusText.set(Messages.format(
                "match3.ui.hint." + tool.get().name().toLowerCase(Locale.ROOT), contentName(brush.get())));
    }

    private static Message contentName(int content) {
        return switch (content) {
            case Match3Board.GAP -> Message.of("match3.ui.gap");
            case Match3Board.EMPTY -> Message.of("match3.ui.empty");
            default -> Message.of("match3.ui.colour", content);
        };
    }

    @Override
    public List<Node> createTools() {
        SegmentedChoice<Integer> swatches = new SegmentedChoice<>(
                List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, Match3Board.EMPTY, Match3Board.GAP),
                Match3Editor::swatch,
                this::selectBrush);
        brush.subscribe(chosen -> swatches.showValue(chosen.intValue()));
        Node boardButtons = Controls.styled(
                new HBox(actions.sizeButton(), actions.randomMenu(List.of(newLevelAction, shuffleAction))), "toggles");
        return List.of(
                SegmentedChoice.of("match3.ui.tool.", List.of(Tool.values()), tool),
                Controls.styled(swatches, "swatches"),
                boardButtons);
    }

    private void selectBrush(int chosen) {
        brush.set(chosen);
        tool.set(tool.get() == Tool.SWAP ? Tool.PAINT : tool.get());
    }

    private static ToggleButton swatch(int content) {
        return Controls.withTooltip(
                Controls.styled(new ToggleButton("", tileIcon(content)), "swatch", "colour-" + content),
                Messages.format(contentName(content)));
    }

    static Node tileIcon(int content) {
        return switch (content) {
            case Match3Board.GAP -> new TileIcon("#", ThemeColour.LINE);
            case Match3Board.EMPTY -> new TileIcon("0", ThemeColour.FAINT_LINE);
            default -> new TileIcon(Integer.toString(content), TilePainter.themeColour(content));
        };
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("match3.ui.page", createPanel()));
    }

    private Node createPanel() {
        SegmentedChoice<Boolean> rule = new SegmentedChoice<>(
                List.of(false, true),
                cascade -> Controls.styled(
                        new ToggleButton(Messages.format(cascade ? Match3Format.CASCADE.key() : "match3.ui.once")),
                        cascade ? "cascade" : "once"),
                cascade -> {
                    OptionValues changedOptions = OptionValues.DEFAULTS
                            .with(Match3Format.CASCADE, cascade)
                            .with(Match3Format.REFILL, false);
                    session.openDocument().edit(session.document().withFormatOptions(changedOptions));
                });
        context.onChange(() -> rule.showValue(Stream.of(Match3Format.CASCADE, Match3Format.REFILL)
                .anyMatch(session.document().format().optionValues()::isOn)));
        HBox rules = Controls.styled(
                new HBox(rule, context.formatOptionControls().toggleButton(Match3Format.REFILL)), "segments");
        rules.disableProperty().bind(context.editable().map(editable -> !editable));
        VBox.setVgrow(panel, Priority.ALWAYS);
        return Controls.styled(
                new VBox(Controls.styled(new HBox(rules, Controls.spacer(), Actions.link(keepAction)), "row"), panel),
                "column");
    }

    @Override
    public List<Action> actions() {
        return List.of(
                newLevelAction, shuffleAction, keepAction, Actions.of("match3.ui.other", "", this::askForColour));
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
        return tool.get() == Tool.PAINT;
    }

    @Override
    public boolean startsDrag(Cell cell) {
        return tool.get() == Tool.SWAP;
    }

    @Override
    public void drop(Cell from, @Nullable Cell to) {
        if (from.equals(to)) {
            swapTool.select(from);
        } else if (to != null) {
            swapTool.drag(from, to);
        }
    }

    @Override
    public void put(List<Cell> stroke) {
        if (tool.get() == Tool.SWAP) {
            swapTool.select(stroke.get(0));
        } else {
            paint(stroke, brush.get());
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        if (tool.get() == Tool.SWAP) {
            swapTool.stop();
        } else {
            paint(stroke, Match3Board.EMPTY);
        }
    }

    @Override
    public boolean type(Cell cell, char key) {
        if (tool.get() == Tool.SWAP || (key != '#' && (key < '0' || key > '9'))) {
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
        return contentName(session.player().trace().at(session.player().step(), cell));
    }

    @Override
    public void paintOverlay(Pen pen) {
        swapTool.paint(pen);
        panel.preview(pen);
    }

    @Override
    public void dispose() {
        context.dispose();
        swapTool.stop();
    }
}
