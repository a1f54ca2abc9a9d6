package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.TilingCounter;
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.CodePage;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.BoardTool;
import boardbench.ui.tool.PlayTool;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** The Tromino tab's editor. Its tools move the hole, place pieces by hand, or ask for the next piece. */
public final class TrominoEditor implements Editor {
    private static final String STEPS_PAGE = "steps";

    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final NotificationCard notifications;
    private final ObjectProperty<TrominoTool> tool = new SimpleObjectProperty<>(TrominoTool.HOLE);
    private final CodePage<TrominoBoard> codePage;
    private final PredictTool predictTool;
    private final ManualTilingTool manualTool;
    private final LatestJob<Optional<BigInteger>> countJob;

    public TrominoEditor(TabContext<TrominoBoard, TrominoTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        codePage = new CodePage<>(context, List.of(new RecursionAlgorithm()));
        predictTool = new PredictTool(context);
        manualTool = new ManualTilingTool(context);
        countJob = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.observe(session.view().optionsProperty(), options -> {
            if (options.is(TilingViewOptions.SHOW, TilingViewOptions.Show.HAND)) {
                tool.set(TrominoTool.HAND);
            }
        });
        tool.subscribe((before, now) -> {
            if (now != TrominoTool.HOLE) {
                codePage.setLineByLine(false);
                session.view().sidePageProperty().set(STEPS_PAGE);
            }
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

            if (!isAvailable(tool.get())) {
                tool.set(TrominoTool.HOLE);
            }
        });
        // A document with pieces placed by hand opens with the tool that shows them.
        context.onLoad(() -> tool.set(session.board().placedPieces().isEmpty() ? TrominoTool.HOLE : TrominoTool.HAND));
    }

    @Override
    public BoardTool tool() {
        return switch (tool.get()) {
            case HOLE -> new HoleTool(session);
            case HAND -> manualTool;
            case PREDICT -> predictTool;
        };
    }

    private boolean isAvailable(TrominoTool candidate) {
        return switch (candidate) {
            case HOLE -> true;
            case HAND -> session.board().allowsManualTiling();
            case PREDICT -> session.board().isClassic();
        };
    }

    @Override
    public List<Node> createControls() {
        SegmentedChoice<TrominoTool> tools =
                SegmentedChoice.of("tromino.ui.tool.", List.of(TrominoTool.values()), tool);
        context.onChange(() -> Stream.of(TrominoTool.values())
                .forEach(each -> tools.button(each).setDisable(!isAvailable(each))));
        return List.of(
                tools,
                Controls.withTooltip(new BoardSizeMenu(context), Messages.format("ui.size")),
                new QuadrantOrderMenu(context),
                new SteppingSelector(context, codePage).createControl(),
                new ShowMenu(context, tool));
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
                        STEPS_PAGE,
                        "tromino.ui.page",
                        new StepsPage(context, tool, manualTool, predictTool, codePage.actions())),
                new SidePage("analysis", "tromino.ui.analysis", new AnalysisPage(context)));
    }

    @Override
    public List<Action> actions() {
        Action count =
                context.action("tromino.ui.count", "", this::count, () -> TilingCounter.canCount(session.board()));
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
    public Message describe(Cell cell) {
        int number = session.trace().pieceAt(cell);
        boolean secret =
                number > 0 && tool() instanceof PlayTool && session.trace().stepOf(number) > session.step();
        return number > 0 && !secret
                ? Message.of("tromino.ui.call.piece", number)
                : Message.of(cell.equals(session.board().hole()) ? "tromino.ui.cell.hole" : "ui.cell.empty");
    }
}
