package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;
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
import java.time.Duration;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/**
 * Tiling by hand: previews the next piece, checks after each edit whether the board can be finished, and provides Hint
 * and Finish.
 */
final class ManualTilingTool {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Session<TrominoBoard, TrominoTrace> session;
    private final LatestJob<PartialTilingResult> checkJob;
    private final BooleanProperty active = new SimpleBooleanProperty();
    private final BooleanProperty canContinue = new SimpleBooleanProperty();
    private final BooleanProperty hasPieces = new SimpleBooleanProperty();
    private final List<Action> actions;
    private Quadrant missingCorner = Quadrant.BOTTOM_RIGHT;
    private List<Piece> remainingPieces = List.of();

    ManualTilingTool(TabContext<TrominoBoard, TrominoTrace> context) {
        session = context.session();
        checkJob = context.newLatestJob("ui.job.solve", TIME_LIMIT);
        checkJob.setOnAborted(() -> session.view().verdictOverrideProperty().set(Verdict.undecided()));
        actions = List.of(
                Actions.of("tromino.ui.turn", "R", this::rotate, context.editableAnd(active)),
                Actions.of("tromino.ui.hint", "H", () -> placeRemainingPieces(1), context.editableAnd(canContinue)),
                Actions.of(
                        "tromino.ui.finish",
                        "Shift+H",
                        () -> placeRemainingPieces(Integer.MAX_VALUE),
                        context.editableAnd(canContinue)),
                Actions.of("tromino.ui.clear", "", this::clear, context.editableAnd(hasPieces)));
        context.onChange(this::checkBoard);
        context.observe(session.view().optionsProperty(), options -> checkBoard());
    }

    boolean isActive() {
        return session.view().options().is(TilingViewOptions.SHOW, "hand")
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
        active.set(isActive());
        session.view().answerHiddenProperty().set(isActive());
        hasPieces.set(isActive() && !board.placedPieces().isEmpty());
        canContinue.set(false);
        checkJob.cancel();
        session.view().verdictOverrideProperty().set(isActive() ? SolutionService.SEARCHING : null);
        if (isActive()) {
            checkJob.start(monitor -> PartialTilingResult.of(board, monitor), result -> {
                remainingPieces = result.remainingPieces();
                canContinue.set(!remainingPieces.isEmpty());
                session.view().verdictOverrideProperty().set(result.verdict());
            });
        }
    }

    void put(Cell cell) {
        Piece piece = Piece.withElbow(cell, missingCorner);
        if (session.board().canPlace(piece)) {
            session.edit(session.board().withPieces(List.of(piece)));
        }
    }

    /** Removes the piece on a cell. If the cell has none, rotates the next piece. */
    void remove(Cell cell) {
        if (session.board().placedPieceAt(cell).isPresent()) {
            session.edit(session.board().withoutPieceAt(cell));
        } else {
            rotate();
        }
    }

    void preview(Pen pen, Cell cell) {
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

    private void placeRemainingPieces(int max) {
        int before = session.board().placedPieces().size();
        session.edit(session.board().withPieces(remainingPieces.subList(0, Math.min(max, remainingPieces.size()))));
        if (max == 1) {
            session.player().goTo(before);
            session.player().forward();
        }
    }

    private void clear() {
        TrominoBoard board = session.board();
        session.edit(new TrominoBoard(board.rows(), board.columns(), board.hole()));
    }
}
