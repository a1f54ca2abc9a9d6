package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.PartialTilingResult;
import boardbench.tromino.solve.SealedRegions;
import boardbench.tromino.solve.StoredTiling;
import boardbench.tromino.view.PiecePainter;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.session.SolutionService;
import boardbench.ui.session.TracePosition;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.CheckableTool;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** Tiling by hand. Only Check, Hint and Finish search for a way to complete the board. */
final class ManualTilingTool implements CheckableTool {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Session<TrominoBoard, TrominoTrace> session;
    private final LatestJob<PartialTilingResult> searchJob;
    private final List<Action> actions;
    private Quadrant missingCorner = Quadrant.BOTTOM_RIGHT;
    private TrominoBoard board;

    /** What the last search found, until the board changes. */
    private @Nullable Verdict checkResult;

    ManualTilingTool(TabContext<TrominoBoard, TrominoTrace> context) {
        session = context.session();
        board = session.board();
        searchJob = context.newLatestJob("ui.job.solve", TIME_LIMIT);
        searchJob.setOnAborted(() -> show(Verdict.undecided()));
        actions = List.of(
                context.editAction("tromino.ui.turn", "R", this::rotate, this::isActive),
                context.editAction("tromino.ui.finish", "Shift+H", this::finish, this::canHint));
        context.onChange(() -> {
            if (!session.board().equals(board)) {
                board = session.board();
                searchJob.cancel();
                checkResult = null;
            }
        });
    }

    private boolean isActive() {
        return session.view().options().is(TilingViewOptions.SHOW, TilingViewOptions.Show.HAND)
                && session.board().allowsManualTiling();
    }

    List<Action> actions() {
        return actions;
    }

    Node panel() {

        return Controls.section(
                Controls.note(Messages.format("tromino.hand.rules")),
                Actions.buttons(actions),
                Controls.note(Messages.format("tromino.ui.hand.help")));
    }

    @Override
    public void check() {
        search(result -> show(result.verdict()));
    }

    private void search(Consumer<PartialTilingResult> onResult) {
        TrominoBoard searched = board;
        session.goTo(TracePosition.END);
        show(SolutionService.SEARCHING);
        searchJob.start(monitor -> PartialTilingResult.of(searched, monitor), onResult);
    }

    /** Gives {@code action} the pieces that complete the tiling, or else shows why there are none. */
    private void withRemainingPieces(Consumer<List<Piece>> action) {
        search(result -> {
            show(result.verdict());
            if (!result.remainingPieces().isEmpty() && isActive()) {
                action.accept(result.remainingPieces());
            }
        });
    }

    private void show(Verdict found) {
        checkResult = found;
        session.refresh();
    }

    /** Without a check, the tab shows only how many pieces are placed. */
    @Override
    public Optional<Verdict> verdict() {
        return isCovered()
                ? Optional.of(Verdict.solved(
                        Message.of("tromino.hand.done"),
                        Message.of("tromino.hand.placed", board.placedPieces().size())))
                : Optional.ofNullable(checkResult);
    }

    private boolean isCovered() {
        return 3 * board.placedPieces().size() == board.area();
    }

    /** After a check that failed, marks a free region that can no longer be covered. */
    @Override
    public void paintOverlay(Pen pen) {
        if (checkResult == null
                || checkResult.kind() != Verdict.Kind.IMPOSSIBLE
                || session.step() < session.trace().length()) {
            return;
        }
        int danger = pen.colour(ThemeColour.DANGER);
        for (Cell cell : SealedRegions.smallest(StoredTiling.ofPlacedPieces(board))) {
            pen.cell(
                    cell,
                    0.06,
                    0.17,
                    ShapeStyle.fill(pen.colour(ThemeColour.DANGER_TINT)).outlined(danger, 1.5));
            pen.label("!", cell.column() + 0.5, cell.row() + 0.5, 0.5, 0.8, danger);
        }
    }

    @Override
    public Message status() {
        return Message.of("tromino.ui.status.hand");
    }

    @Override
    public Gesture gesture() {
        return Gesture.CLICK;
    }

    @Override
    public boolean canHint() {
        return isActive() && !isCovered();
    }

    @Override
    public void hint() {
        withRemainingPieces(remaining -> {
            int before = board.placedPieces().size();
            session.edit(board.withPieces(remaining.subList(0, 1)));
            session.goTo(before);
            session.player().forward();
        });
    }

    private void finish() {
        withRemainingPieces(remaining -> session.edit(board.withPieces(remaining)));
    }

    @Override
    public boolean canRestart() {
        return isActive() && !session.board().placedPieces().isEmpty();
    }

    @Override
    public void put(List<Cell> stroke) {
        Piece piece = Piece.withElbow(stroke.get(0), missingCorner);
        if (session.board().canPlace(piece)) {
            session.edit(session.board().withPieces(List.of(piece)));
        }
    }

    /** Removes the piece on a cell. If the cell has none, rotates the next piece. */
    @Override
    public void remove(List<Cell> stroke) {
        Cell cell = stroke.get(0);
        if (session.board().placedPieceAt(cell).isPresent()) {
            session.edit(session.board().withoutPieceAt(cell));
        } else {
            rotate();
        }
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        if (session.board().placedPieceAt(cell).isEmpty()) {
            Piece piece = Piece.withElbow(cell, missingCorner);
            PiecePainter.paintPiece(
                    pen,
                    piece,
                    Argb.withOpacity(
                            pen.colour(session.board().canPlace(piece) ? ThemeColour.ACCENT : ThemeColour.DANGER), 0.4),
                    1);
        }
    }

    private void rotate() {
        missingCorner = missingCorner.clockwise();
        session.player().repaint();
    }

    @Override
    public void restart() {
        session.edit(new TrominoBoard(board.rows(), board.columns(), board.hole()));
    }
}
