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
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** Tiling by hand: the ghost piece, the verdict after each piece, and Hint and Finish. */
final class ManualTilingTool {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Session<TrominoBoard, TrominoTrace> session;
    private final LatestJob<PartialTilingResult> latestJob;
    private final BooleanProperty active = new SimpleBooleanProperty();
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final BooleanProperty begun = new SimpleBooleanProperty();
    private final List<Action> actions;
    private Quadrant free = Quadrant.BOTTOM_RIGHT;
    private List<Piece> rest = List.of();

    ManualTilingTool(TabContext<TrominoBoard, TrominoTrace> context) {
        session = context.session();
        latestJob = context.newLatestJob("ui.job.solve", TIME_LIMIT);
        latestJob.setOnAborted(() -> session.view().verdictOverrideProperty().set(Verdict.undecided()));
        actions = List.of(
                Actions.of("tromino.ui.turn", "R", this::turn, context.editableAnd(active)),
                Actions.of("tromino.ui.hint", "H", () -> lay(1), context.editableAnd(open)),
                Actions.of("tromino.ui.finish", "Shift+H", () -> lay(Integer.MAX_VALUE), context.editableAnd(open)),
                Actions.of("tromino.ui.clear", "", this::clear, context.editableAnd(begun)));
        context.onChange(this::judge);
        context.observe(session.view().optionsProperty(), options -> judge());
    }

    boolean isActive() {
        return session.view().options().is(TilingViewOptions.SHOW, "hand")
                && session.board().suitsHands();
    }

    List<Action> actions() {
        return actions;
    }

    Node panel() {
        FlowPane buttons = Controls.styled(new FlowPane(), "buttons");
        actions.forEach(action -> buttons.getChildren().add(Actions.button(action)));
        return Controls.styled(new VBox(buttons, Controls.note(Messages.format("tromino.ui.hand.help"))), "section");
    }

    private void judge() {
        TrominoBoard board = session.board();
        active.set(isActive());
        session.view().answerHiddenProperty().set(isActive());
        begun.set(isActive() && !board.laid().isEmpty());
        open.set(false);
        latestJob.cancel();
        session.view().verdictOverrideProperty().set(isActive() ? SolutionService.SEARCHING : null);
        if (isActive()) {
            latestJob.start(monitor -> PartialTilingResult.of(board, monitor), finish -> {
                rest = finish.pieces();
                open.set(!rest.isEmpty());
                session.view().verdictOverrideProperty().set(finish.verdict());
            });
        }
    }

    void put(Cell cell) {
        Piece piece = Piece.withElbow(cell, free);
        if (session.board().takes(piece)) {
            session.edit(session.board().laying(List.of(piece)));
        }
    }

    /** Takes up the piece on a cell, or where there is none, turns the ghost. */
    void remove(Cell cell) {
        if (session.board().laidOn(cell).isPresent()) {
            session.edit(session.board().lifting(cell));
        } else {
            turn();
        }
    }

    void preview(Pen pen, Cell cell) {
        if (session.board().laidOn(cell).isEmpty()) {
            Piece piece = Piece.withElbow(cell, free);
            PiecePainter.piece(
                    pen,
                    piece,
                    Argb.faded(pen.colour(session.board().takes(piece) ? ThemeColour.ACCENT : ThemeColour.DANGER), 0.4),
                    "",
                    1);
        }
    }

    private void turn() {
        free = free.turned();
        session.player().repaint();
    }

    private void lay(int max) {
        int before = session.board().laid().size();
        session.edit(session.board().laying(rest.subList(0, Math.min(max, rest.size()))));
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
