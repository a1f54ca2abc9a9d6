package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.RectangleTiler;
import boardbench.tromino.solve.TilingCounter;
import boardbench.tromino.solve.TilingCountsByHole;
import boardbench.tromino.view.StepOrder;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.OptionControls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.action.Action;

/** The Tromino tab's editor. Its tools move the hole, go to the step that places a piece, or place pieces by hand. */
public final class TrominoEditor implements Editor {
    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final NotificationCard notifications;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.HOLE);
    private final BooleanProperty followsFocus = new SimpleBooleanProperty();
    private final RecursionPanel recursionPanel;
    private final ManualTilingTool manualTool;
    private final LatestJob<Optional<java.math.BigInteger>> countJob;
    private final BooleanProperty countable = new SimpleBooleanProperty();

    private enum Tool {
        HOLE,
        FIND,
        HAND
    }

    public TrominoEditor(TabContext<TrominoBoard, TrominoTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        recursionPanel = new RecursionPanel(context);
        manualTool = new ManualTilingTool(context);
        countJob = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.observe(session.view().optionsProperty(), options -> {
            if (options.is(TilingViewOptions.SHOW, "hand")) {
                tool.set(Tool.HAND);
            }
        });
        tool.subscribe((before, now) ->
                session.view().setOption(TilingViewOptions.SHOW, now == Tool.HAND ? "hand" : "tiling"));
        context.onChange(() -> {
            countJob.cancel();
            countable.set(TilingCounter.canCount(session.board()));
            if (tool.get() == Tool.HAND && !session.board().allowsManualTiling()) {
                tool.set(Tool.HOLE);
            }
        });
        // A document with pieces placed by hand opens with the tool that shows them.
        context.onLoad(() -> tool.set(session.board().placedPieces().isEmpty() ? Tool.HOLE : Tool.HAND));
    }

    @Override
    public List<Node> createTools() {
        SegmentedChoice<Tool> tools = SegmentedChoice.of("tromino.ui.tool.", List.of(Tool.values()), tool);
        context.onChange(
                () -> tools.button(Tool.HAND).setDisable(!session.board().allowsManualTiling()));
        OptionControls view = context.viewOptionControls();
        return List.of(
                tools,
                Controls.withTooltip(new BoardSizeMenu(context), Messages.format("ui.size")),
                Controls.captioned("tromino.option.colour", view.control(TilingViewOptions.COLOUR)),
                createShowMenu(view));
    }

    private Node createShowMenu(OptionControls view) {
        CheckMenuItem detailed = view.checkMenuItem(TilingViewOptions.DETAILED);
        CheckMenuItem follow = new CheckMenuItem(Messages.format("tromino.ui.follow"));
        follow.selectedProperty().bindBidirectional(followsFocus);
        CheckMenuItem counts = new CheckMenuItem(Messages.format(TilingViewOptions.SHOW.title("counts")));
        counts.setOnAction(event -> {
            boolean wanted = counts.isSelected();
            tool.set(Tool.HOLE);
            session.view().setOption(TilingViewOptions.SHOW, wanted ? "counts" : "tiling");
        });
        List<MenuItem> stepOrderItems = view.radioMenuItems(TilingViewOptions.STEP_ORDER);
        context.onStep(() -> {
            TrominoBoard board = session.board();
            boolean recursive = session.player().trace().recursion().isPresent();
            detailed.setDisable(!recursive || board.rows() > StepOrder.Detailed.MAX_SIDE);
            stepOrderItems.forEach(
                    item -> item.setDisable(!recursive || (detailed.isSelected() && !detailed.isDisable())));
            counts.setDisable(!TilingCountsByHole.canCount(board));
            counts.setSelected(session.view().options().is(TilingViewOptions.SHOW, "counts"));
        });
        MenuButton menu = Controls.styled(new MenuButton(Messages.format("tromino.option.show")), "show");
        menu.getItems().addAll(stepOrderItems);
        menu.getItems()
                .addAll(
                        detailed,
                        new SeparatorMenuItem(),
                        view.checkMenuItem(TilingViewOptions.NUMBERS),
                        follow,
                        counts);
        return menu;
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("tromino.ui.page", createPanel()));
    }

    private Node createPanel() {
        StepList strips = new StepList(context);
        Node manualPanel = manualTool.panel();
        context.onTrace(trace -> {
            List<RectangleTiler.Part> parts = trace.parts();
            strips.show(
                    Messages.format("tromino.ui.parts"),
                    parts.stream().map(TrominoEditor::row).toList());
            Controls.setShown(recursionPanel, trace.recursion().isPresent());
            Controls.setShown(strips, !parts.isEmpty());
            Controls.setShown(manualPanel, manualTool.isActive());
        });
        return new StackPane(recursionPanel, strips, manualPanel);
    }

    private static StepList.Row row(RectangleTiler.Part part) {
        String text = Messages.format(
                part.isCore() ? "tromino.ui.core" : "tromino.ui.strip",
                part.region().rows(),
                part.region().columns());
        int last = part.firstPiece() + part.region().rows() * part.region().columns() / 3 - 1;
        return new StepList.Row(
                null,
                text,
                Messages.format("tromino.ui.call.pieces", part.firstPiece(), last),
                List.of(),
                part.firstPiece());
    }

    @Override
    public List<Action> actions() {
        Action count = Actions.of("tromino.ui.count", "", this::count, countable);
        return Stream.of(recursionPanel.actions(), manualTool.actions(), List.of(count))
                .flatMap(List::stream)
                .toList();
    }

    private void count() {
        TrominoBoard board = session.board();
        countJob.start(
                monitor -> TilingCounter.count(board, monitor),
                found -> notifications.showResult(found.map(count -> Message.of("tromino.report.count", count))
                        .orElse(Message.of("puzzle.uncounted"))));
    }

    @Override
    public ObservableValue<String> statusText() {
        return tool.map(
                chosen -> Messages.format("tromino.ui.status." + chosen.name().toLowerCase(Locale.ROOT)));
    }

    @Override
    public ObservableValue<Boolean> followsFocus() {
        return followsFocus;
    }

    @Override
    public boolean paintsOnDrag() {
        return tool.get() != Tool.HAND;
    }

    @Override
    public void put(List<Cell> stroke) {
        Cell cell = stroke.get(stroke.size() - 1);
        switch (tool.get()) {
            case HOLE -> session.edit(session.board().withHole(cell), session.currentPosition());
            case FIND -> inspect(cell);
            case HAND -> manualTool.put(cell);
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        Cell cell = stroke.get(stroke.size() - 1);
        if (tool.get() == Tool.HAND) {
            manualTool.remove(cell);
        } else {
            inspect(cell);
        }
    }

    /** Goes to the step that places the piece on a cell, even if that step is later than the current one. */
    @Override
    public void inspect(Cell cell) {
        if (manualTool.isActive()) {
            // Going back to a step would hide the pieces that the user has placed since.
            return;
        }
        TrominoTrace trace = session.player().trace();
        int number = trace.pieceAt(cell);
        session.player().goTo(number == 0 ? 0 : trace.stepOf(number));
    }

    @Override
    public Message describe(Cell cell) {
        int number = session.player().trace().pieceAt(cell);
        return number > 0
                ? Message.of("tromino.ui.call.piece", number)
                : Message.of(cell.equals(session.board().hole()) ? "tromino.ui.cell.hole" : "ui.cell.empty");
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        if (tool.get() == Tool.HAND) {
            manualTool.preview(pen, cell);
        }
    }

    @Override
    public void dispose() {
        context.dispose();
    }
}
