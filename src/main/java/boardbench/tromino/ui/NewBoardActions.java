package boardbench.tromino.ui;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.option.OptionValues;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.NoTilingReason;
import boardbench.tromino.solve.TrominoGenerator;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** The items of the New menu. Each adds a random board. */
final class NewBoardActions {
    private static final int MIN_SIDE = 5;
    private static final int MAX_SIDE = 14;

    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final Random random = new Random();

    NewBoardActions(TabContext<TrominoBoard, TrominoTrace> context) {
        this.context = context;
        session = context.session();
    }

    List<Action> all() {
        return List.of(
                context.editAction("tromino.ui.new.random", "", this::addOfCurrentSize),
                context.editAction("tromino.ui.new.rectangle", "", () -> addRectangle(true, Objects::isNull)),
                context.editAction("tromino.ui.new.whole", "", () -> addRectangle(false, Objects::isNull)),
                context.editAction(
                        "tromino.ui.new.impossible",
                        "",
                        () -> addRectangle(true, reason -> reason != null && reason.dependsOnHole())));
    }

    private void addOfCurrentSize() {
        Size size = new Size(session.board().rows(), session.board().columns());
        try {
            new TrominoGenerator()
                    .generate(size, OptionValues.DEFAULTS, random, TaskMonitor.unlimited())
                    .ifPresent(this::add);
        } catch (BadInputException e) {
            context.notifications().showWarning(e.problem().message());
        }
    }

    /** Draws small rectangles until one has a wanted reason for having no tiling, where null means that it has one. */
    private void addRectangle(boolean hasHole, Predicate<@Nullable NoTilingReason> wanted) {
        TrominoBoard board;
        do {
            int rows = random.nextInt(MIN_SIDE, MAX_SIDE + 1);
            int columns = random.nextInt(rows, MAX_SIDE + 1);
            board = new TrominoBoard(
                    rows, columns, hasHole ? new Cell(random.nextInt(rows), random.nextInt(columns)) : null);
        } while (board.isClassic() || !wanted.test(NoTilingReason.of(board)));
        add(board);
    }

    private void add(TrominoBoard board) {
        session.openDocument()
                .addBoards(new Document<>(session.puzzle(), session.document().format(), List.of(board), 0));
    }
}
