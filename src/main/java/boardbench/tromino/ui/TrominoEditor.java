package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.TilingCounter;
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.CodePage;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import java.math.BigInteger;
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
import org.controlsfx.control.action.Action;

/** The Tromino tab's editor. Its tools move the hole, place pieces by hand, or ask for the next piece. */
public final class TrominoEditor implements Editor {
    /** The indices of two pages in the side panel. */
    static final int CODE_PAGE = 0;

    private static final int STEPS_PAGE = 1;

    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final NotificationCard notifications;
    private final ObjectProperty<TrominoTool> tool = new SimpleObjectProperty<>(TrominoTool.HOLE);
    private final BooleanProperty followsFocus = new SimpleBooleanProperty();
    private final CodePage<TrominoBoard> codePage;
    private final PredictTool predictTool;
    private final ManualTilingTool manualTool;
    private final LatestJob<Optional<BigInteger>> countJob;
    private final BooleanProperty countable = new SimpleBooleanProperty();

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
                tool.set(TrominoTool.HAND);
            }
        });
        tool.subscribe((before, now) -> {
            if (now != TrominoTool.HOLE) {
                codePage.setLineByLine(false);
                session.view().sidePageProperty().set(STEPS_PAGE);
            }
            session.view().setOption(TilingViewOptions.SHOW, now == TrominoTool.HAND ? "hand" : "tiling");
            if (now == TrominoTool.PREDICT) {
                predictTool.start();
            }
            session.player().repaint();
        });
        context.onChange(() -> {
            countJob.cancel();
            countable.set(TilingCounter.canCount(session.board()));
            if (!isAvailable(tool.get())) {
                tool.set(TrominoTool.HOLE);
            }
        });
        // A document with pieces placed by hand opens with the tool that shows them.
        context.onLoad(() -> tool.set(session.board().placedPieces().isEmpty() ? TrominoTool.HOLE : TrominoTool.HAND));
    }

    private boolean isAvailable(TrominoTool candidate) {
        return switch (candidate) {
            case HOLE -> true;
            case HAND -> session.board().allowsManualTiling();
            case PREDICT -> session.board().isClassic();
        };
    }

    @Override
    public List<Node> createTools() {
        SegmentedChoice<TrominoTool> tools =
                SegmentedChoice.of("tromino.ui.tool.", List.of(TrominoTool.values()), tool);
        context.onChange(() -> Stream.of(TrominoTool.values())
                .forEach(each -> tools.button(each).setDisable(!isAvailable(each))));
        return List.of(
                tools,
                Controls.withTooltip(new BoardSizeMenu(context), Messages.format("ui.size")),
                new QuadrantOrderMenu(context),
                new SteppingSelector(context, codePage).createControl(),
                new ShowMenu(context, tool, followsFocus));
    }

    @Override
    public Node surroundBoard(Node board) {
        return new RecursionBoardPane(context, board);
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(
                codePage.sidePage(),
                new SidePage(
                        "tromino.ui.page", new StepsPage(context, tool, manualTool, predictTool, codePage.actions())),
                new SidePage("tromino.ui.analysis", new AnalysisPage(context)));
    }

    @Override
    public List<Action> actions() {
        Action count = Actions.of("tromino.ui.count", "", this::count, countable);
        return Stream.concat(manualTool.actions().stream(), Stream.of(count)).toList();
    }

    @Override
    public List<Action> steppingActions() {
        return codePage.actions();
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
        return tool.get() != TrominoTool.HAND;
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
        if (tool.get() == TrominoTool.HAND) {
            manualTool.remove(cell);
        } else {
            inspect(cell);
        }
    }

    /** Goes to the step that places the piece on a cell, even if that step is later than the current one. */
    @Override
    public void inspect(Cell cell) {
        if (tool.get() == TrominoTool.PREDICT) {
            // A guess does not edit the board, so it also works while presenting.
            predictTool.choose(List.of(cell));
            return;
        }
        if (manualTool.isActive()) {
            // Going back to a step would hide the pieces that the user has placed since.
            return;
        }
        session.player().displayedTrace().stepThatFills(cell).ifPresent(session.player()::seek);
    }

    @Override
    public Message describe(Cell cell) {
        int number = session.player().trace().pieceAt(cell);
        boolean secret = tool.get() == TrominoTool.PREDICT
                && number > 0
                && session.player().trace().stepOf(number) > session.player().step();
        return number > 0 && !secret
                ? Message.of("tromino.ui.call.piece", number)
                : Message.of(cell.equals(session.board().hole()) ? "tromino.ui.cell.hole" : "ui.cell.empty");
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        if (tool.get() == TrominoTool.HAND) {
            manualTool.preview(pen, cell);
        }
    }

    @Override
    public void paintOverlay(Pen pen) {
        if (tool.get() == TrominoTool.PREDICT) {
            predictTool.paintOverlay(pen);
        }
    }

    @Override
    public void dispose() {
        context.dispose();
    }
}
