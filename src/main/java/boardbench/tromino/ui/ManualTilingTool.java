package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.PartialTilingResult;
import boardbench.tromino.view.PiecePainter;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.session.SolutionService;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.PlayTool;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/**
 * Tiling by hand: previews the next piece, checks after each edit whether the board can be finished, and provides Hint
 * and Finish.
 */
final class ManualTilingTool implements PlayTool {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Session<TrominoBoard, TrominoTrace> session;
    private final LatestJob<PartialTilingResult> checkJob;
    private final List<Action> actions;
    private Quadrant missingCorner = Quadrant.BOTTOM_RIGHT;
    private List<Piece> remainingPieces = List.of();
    private Verdict verdict = SolutionService.SEARCHING;

    ManualTilingTool(TabContext<TrominoBoard, TrominoTrace> context) {
        session = context.session();
        checkJob = context.newLatestJob("ui.job.solve", TIME_LIMIT);
        checkJob.setOnAborted(() -> show(Verdict.undecided(), List.of()));
        actions = List.of(
                context.editAction("tromino.ui.turn", "R", this::rotate, this::isActive),
                context.editAction(
                        "tromino.ui.finish",
                        "Shift+H",
                        () -> placeRemainingPieces(remainingPieces.size()),
                        this::canHint));
        context.onChange(this::checkBoard);
        context.observe(session.view().optionsProperty(), options -> checkBoard());
    }

    boolean isActive() {
        return session.view().options().is(TilingViewOptions.SHOW, TilingViewOptions.Show.HAND)
                && session.board().allowsManualTiling();
    }

    List<Action> actions() {
        return actions;
    }

    Node panel() {

        return Controls.styled(
                new VBox(Actions.buttons(actions), Controls.note(Messages.format("tromino.ui.hand.help"))), "section");
    }

    private void checkBoard() {
        TrominoBoard board = session.board();
        checkJob.cancel();
        show(SolutionService.SEARCHING, List.of());
        if (isActive()) {
            checkJob.start(
                    monitor -> PartialTilingResult.of(board, monitor),
                    result -> show(result.verdict(), result.remainingPieces()));
        }
    }

    private void show(Verdict found, List<Piece> remaining) {
        verdict = found;
        remainingPieces = remaining;
        session.refresh();
    }

    @Override
    public Optional<Verdict> verdict() {
        return Optional.of(verdict);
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
        return !remainingPieces.isEmpty();
    }

    @Override
    public void hint() {
        int before = session.board().placedPieces().size();
        placeRemainingPieces(1);
        session.goTo(before);
        session.player().forward();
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

    private void placeRemainingPieces(int count) {
        session.edit(session.board().withPieces(remainingPieces.subList(0, count)));
    }

    @Override
    public void restart() {
        TrominoBoard board = session.board();
        session.edit(new TrominoBoard(board.rows(), board.columns(), board.hole()));
    }
}
