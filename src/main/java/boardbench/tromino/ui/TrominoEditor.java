package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.TilingCounter;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.tab.ModeView;
import boardbench.ui.tab.PlayableEditor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.BoardTool;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The Tromino tab's editor. Its tools move the hole, place pieces by hand, or ask for the next piece. */
public final class TrominoEditor implements PlayableEditor, ModeView {

    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final NotificationCard notifications;
    private final ObjectProperty<TrominoTool> tool = new SimpleObjectProperty<>(TrominoTool.HOLE);
    private final PredictTool predictTool;
    private final ManualTilingTool manualTool;
    private final LatestJob<Optional<BigInteger>> countJob;

    public TrominoEditor(TabContext<TrominoBoard, TrominoTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();

        predictTool = new PredictTool(context);
        manualTool = new ManualTilingTool(context);
        countJob = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.observe(session.view().optionsProperty(), options -> {
            if (options.is(TilingViewOptions.SHOW, TilingViewOptions.Show.HAND)) {
                tool.set(TrominoTool.HAND);
            }
        });
        tool.subscribe((before, now) -> {
            session.view()
                    .setOption(
                            TilingViewOptions.SHOW,
                            now == TrominoTool.HAND ? TilingViewOptions.Show.HAND : TilingViewOptions.Show.TILING);
            if (now == TrominoTool.PREDICT) {
                predictTool.start();
            }
            session.refresh();
        });
        context.onChange(() -> {
            countJob.cancel();
        });
        // A document with pieces placed by hand opens with the tool that shows them.
        context.onLoad(() ->
                session.view().modeProperty().set(session.board().placedPieces().isEmpty() ? Mode.EDIT : Mode.PLAY));
        context.observe(
                session.view().modeProperty(),
                mode -> tool.set(mode == Mode.PLAY ? TrominoTool.HAND : TrominoTool.HOLE));
    }

    @Override
    public BoardTool tool() {
        return new HoleTool(session);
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
        return List.of(new QuadrantOrderMenu(context));
    }

    @Override
    public List<Node> createViewControls() {
        return List.of(
                context.viewOptionControls().segments(TilingViewOptions.STEP_ORDER), new ShowMenu(context, tool));
    }

    @Override
    public List<Action> newActions() {
        return List.of();
    }

    @Override
    public Node createSizeControl() {
        return Controls.withTooltip(new BoardSizeMenu(context), Messages.format("ui.size"));
    }

    @Override
    public ModeView createPlayMode() {
        return new ModeView() {
            @Override
            public BoardTool tool() {
                return tool.get() == TrominoTool.PREDICT ? predictTool : manualTool;
            }

            @Override
            public List<Node> createTools() {
                SegmentedChoice<TrominoTool> tools =
                        SegmentedChoice.of("tromino.ui.tool.", List.of(TrominoTool.HAND, TrominoTool.PREDICT), tool);
                context.onChange(() -> Stream.of(TrominoTool.HAND, TrominoTool.PREDICT)
                        .forEach(each -> tools.button(each).setDisable(!isAvailable(each))));
                return List.of(tools);
            }

            @Override
            public List<SidePage> createPages() {
                return List.of(new SidePage(
                        "play",
                        "ui.mode.play",
                        new VBox(
                                context.shownWhen(manualTool.panel(), () -> tool.get() == TrominoTool.HAND),
                                context.shownWhen(predictTool.panel(), () -> tool.get() == TrominoTool.PREDICT))));
            }

            @Override
            public List<Action> createActions() {
                return manualTool.actions();
            }
        };
    }

    @Override
    public Node surroundBoard(Node board) {
        return new RecursionBoardPane(context, board);
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(
                new SidePage("steps", "tromino.ui.page", new StepsPage(context)),
                new SidePage("analysis", "tromino.ui.analysis", new AnalysisPage(context)));
    }

    @Override
    public List<Action> createActions() {
        Action count =
                context.action("tromino.ui.count", "", this::count, () -> TilingCounter.canCount(session.board()));
        return List.of(count);
    }

    private void count() {
        TrominoBoard board = session.board();
        countJob.start(
                monitor -> TilingCounter.count(board, monitor),
                found -> notifications.showResult(found.map(count -> Message.of("tromino.report.count", count))
                        .orElse(Message.of("puzzle.uncounted"))));
    }

    @Override
    public Message describe(Cell cell) {
        int number = session.trace().pieceAt(cell);
        boolean secret = number > 0
                && session.view().mode() == Mode.PLAY
                && session.trace().stepOf(number) > session.step();
        return number > 0 && !secret
                ? Message.of("tromino.ui.call.piece", number)
                : Message.of(cell.equals(session.board().hole()) ? "tromino.ui.cell.hole" : "ui.cell.empty");
    }

    @Override
    public ModeView createEditMode() {
        return this;
    }
}
