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
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.OptionControls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.CodePage;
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
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.action.Action;

/** The Tromino tab's editor. Its tools move the hole, place pieces by hand, or ask for the next piece. */
public final class TrominoEditor implements Editor {
    private static final int STEPS_PAGE = 1;

    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final NotificationCard notifications;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.HOLE);
    private final BooleanProperty followsFocus = new SimpleBooleanProperty();
    private final CodePage<TrominoBoard> codePage;
    private final PredictTool predictTool;
    private final ManualTilingTool manualTool;
    private final LatestJob<Optional<java.math.BigInteger>> countJob;
    private final BooleanProperty countable = new SimpleBooleanProperty();

    private enum Tool {
        HOLE,
        HAND,
        PREDICT
    }

    /** What one step of the recursion is. */
    private enum Stepping {
        PIECES,
        LINES,
        LEVELS
    }

    public TrominoEditor(TabContext<TrominoBoard, TrominoTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        codePage = new CodePage<>(context, List.of(new RecursionAlgorithm()));
        predictTool = new PredictTool(context);
        manualTool = new ManualTilingTool(context);
        countJob = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.observe(session.view().optionsProperty(), options -> {
            if (options.is(TilingViewOptions.SHOW, "hand")) {
                tool.set(Tool.HAND);
            }
        });
        tool.subscribe((before, now) -> {
            if (now != Tool.HOLE) {
                codePage.setLineByLine(false);
                session.view().sidePageProperty().set(STEPS_PAGE);
            }
            session.view().setOption(TilingViewOptions.SHOW, now == Tool.HAND ? "hand" : "tiling");
            if (now == Tool.PREDICT) {
                predictTool.start();
            }
            session.player().repaint();
        });
        context.onChange(() -> {
            countJob.cancel();
            countable.set(TilingCounter.canCount(session.board()));
            if (!isAvailable(tool.get())) {
                tool.set(Tool.HOLE);
            }
        });
        // A document with pieces placed by hand opens with the tool that shows them.
        context.onLoad(() -> tool.set(session.board().placedPieces().isEmpty() ? Tool.HOLE : Tool.HAND));
    }

    private boolean isAvailable(Tool candidate) {
        return switch (candidate) {
            case HOLE -> true;
            case HAND -> session.board().allowsManualTiling();
            case PREDICT -> session.board().isClassic();
        };
    }

    @Override
    public List<Node> createTools() {
        SegmentedChoice<Tool> tools = SegmentedChoice.of("tromino.ui.tool.", List.of(Tool.values()), tool);
        context.onChange(() ->
                Stream.of(Tool.values()).forEach(each -> tools.button(each).setDisable(!isAvailable(each))));
        return List.of(
                tools,
                Controls.withTooltip(new BoardSizeMenu(context), Messages.format("ui.size")),
                new QuadrantOrderMenu(context),
                createSteppingChoice(),
                createShowMenu(context.viewOptionControls()));
    }

    private Node createSteppingChoice() {
        SegmentedChoice<Stepping> choice = new SegmentedChoice<>(
                List.of(Stepping.values()),
                stepping -> {
                    String name = stepping.name().toLowerCase(Locale.ROOT);
                    ToggleButton button = new ToggleButton(Messages.format("tromino.ui.stepping." + name));
                    return Controls.withTooltip(
                            Controls.styled(button, "stepping-" + name),
                            Messages.format("tromino.ui.stepping." + name + ".tip"));
                },
                this::setStepping);
        context.onStep(() -> {
            boolean levels = session.view().options().is(TilingViewOptions.STEP_ORDER, "levels");
            Stepping byPieces = levels ? Stepping.LEVELS : Stepping.PIECES;
            choice.showValue(session.player().showsLines() ? Stepping.LINES : byPieces);
            choice.setDisable(session.player().trace().recursion().isEmpty());
            choice.button(Stepping.LINES)
                    .setDisable(
                            new RecursionAlgorithm().refusal(session.board()).isPresent());
        });
        return choice;
    }

    private void setStepping(Stepping stepping) {
        if (stepping == Stepping.LINES) {
            session.view().sidePageProperty().set(0);
        }
        codePage.setLineByLine(stepping == Stepping.LINES);
        session.view().setOption(TilingViewOptions.STEP_ORDER, stepping == Stepping.LEVELS ? "levels" : "depth");
    }

    @Override
    public Node surroundBoard(Node board) {
        return new RecursionBoardPane(context, board);
    }

    private Node createShowMenu(OptionControls view) {

        CheckMenuItem follow = new CheckMenuItem(Messages.format("tromino.ui.follow"));
        follow.selectedProperty().bindBidirectional(followsFocus);
        CheckMenuItem counts = new CheckMenuItem(Messages.format(TilingViewOptions.SHOW.title("counts")));
        counts.setOnAction(event -> {
            boolean wanted = counts.isSelected();
            tool.set(Tool.HOLE);
            session.view().setOption(TilingViewOptions.SHOW, wanted ? "counts" : "tiling");
        });
        context.onStep(() -> {
            TrominoBoard board = session.board();

            counts.setDisable(!TilingCountsByHole.canCount(board));
            counts.setSelected(session.view().options().is(TilingViewOptions.SHOW, "counts"));
        });
        MenuButton menu = Controls.styled(new MenuButton(Messages.format("tromino.option.show")), "show");
        MenuItem colourHeading = new MenuItem(Messages.format(TilingViewOptions.COLOUR.key()));
        colourHeading.setDisable(true);
        menu.getItems().add(colourHeading);
        menu.getItems().addAll(view.radioMenuItems(TilingViewOptions.COLOUR));
        menu.getItems().addAll(new SeparatorMenuItem(), view.checkMenuItem(TilingViewOptions.NUMBERS), follow, counts);
        return menu;
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(
                codePage.sidePage(),
                new SidePage("tromino.ui.page", createPanel()),
                new SidePage("tromino.ui.analysis", new AnalysisPage(context)));
    }

    private Node createPanel() {
        StepList strips = new StepList(context);
        Node manualPanel = manualTool.panel();
        Node predictPanel = predictTool.panel();
        Node callsPanel = new CallsPanel(context, codePage.actions());
        Runnable showRecursion = () -> {
            Controls.setShown(predictPanel, tool.get() == Tool.PREDICT);
            Controls.setShown(
                    callsPanel,
                    tool.get() != Tool.PREDICT
                            && session.player().trace().recursion().isPresent());
        };
        tool.subscribe((before, now) -> showRecursion.run());
        context.onTrace(trace -> {
            List<RectangleTiler.Part> parts = trace.parts();
            strips.show(
                    Messages.format("tromino.ui.parts"),
                    parts.stream().map(TrominoEditor::row).toList());
            showRecursion.run();
            Controls.setShown(strips, !parts.isEmpty());
            Controls.setShown(manualPanel, manualTool.isActive());
        });
        return new StackPane(callsPanel, predictPanel, strips, manualPanel);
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
        return Stream.of(codePage.actions(), manualTool.actions(), List.of(count))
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
            case PREDICT -> predictTool.choose(stroke);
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
        if (tool.get() == Tool.PREDICT) {
            // A guess does not edit the board, so it also works while presenting.
            predictTool.choose(List.of(cell));
            return;
        }
        if (manualTool.isActive()) {
            // Going back to a step would hide the pieces that the user has placed since.
            return;
        }
        TrominoTrace trace = session.player().displayedTrace() instanceof TrominoTrace displayed
                ? displayed
                : session.player().trace();
        int number = trace.pieceAt(cell);
        session.player().seek(number == 0 ? 0 : trace.stepOf(number));
    }

    @Override
    public Message describe(Cell cell) {
        int number = session.player().trace().pieceAt(cell);
        boolean secret = tool.get() == Tool.PREDICT
                && number > 0
                && session.player().trace().stepOf(number) > session.player().step();
        return number > 0 && !secret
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
    public void paintOverlay(Pen pen) {
        if (tool.get() == Tool.PREDICT) {
            predictTool.paintOverlay(pen);
        }
    }

    @Override
    public void dispose() {
        context.dispose();
    }
}
