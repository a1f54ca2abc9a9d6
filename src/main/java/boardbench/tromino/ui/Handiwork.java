package boardbench.tromino.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.tromino.Floor;
import boardbench.tromino.Piece;
import boardbench.tromino.Quadrant;
import boardbench.tromino.solve.Finish;
import boardbench.tromino.view.Looks;
import boardbench.tromino.view.PieceArt;
import boardbench.ui.Action;
import boardbench.ui.Controls;
import boardbench.ui.Inquiry;
import boardbench.ui.Session;
import java.time.Duration;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Tiling by hand: the ghost piece, the verdict after each piece, and Hint and Finish. */
final class Handiwork {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Session<Floor> session;
    private final Inquiry<Finish> inquiry;
    private final BooleanProperty active = new SimpleBooleanProperty();
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final BooleanProperty begun = new SimpleBooleanProperty();
    private final List<Action> actions = List.of(
            new Action("tromino.ui.turn", "R", this::turn, active),
            new Action("tromino.ui.hint", "H", () -> lay(1), open),
            new Action("tromino.ui.finish", "Shift+H", () -> lay(Integer.MAX_VALUE), open),
            new Action("tromino.ui.clear", "", this::clear, begun));
    private Quadrant free = Quadrant.BOTTOM_RIGHT;
    private List<Piece> rest = List.of();

    Handiwork(Session<Floor> session) {
        this.session = session;
        inquiry = new Inquiry<>(session.jobs(), Message.of("ui.job.solve"), TIME_LIMIT);
        session.watch(this::judge);
        session.view().subscribe(this::judge);
    }

    boolean isActive() {
        return session.view().get().is(Looks.SHOW, "hand") && session.board().suitsHands();
    }

    List<Action> actions() {
        return actions;
    }

    Node panel() {
        FlowPane buttons = Controls.styled(new FlowPane(), "buttons");
        actions.forEach(
                action -> buttons.getChildren().add(action.editing(session).button()));
        return Controls.styled(new VBox(buttons, Controls.note(Words.of("tromino.ui.hand.help"))), "section");
    }

    private void judge() {
        Floor floor = session.board();
        active.set(isActive());
        session.concealed().set(isActive());
        begun.set(isActive() && !floor.laid().isEmpty());
        open.set(false);
        inquiry.drop();
        session.remark().set(isActive() ? Session.SEARCHING : null);
        if (isActive()) {
            inquiry.ask(budget -> Finish.of(floor, budget), finish -> {
                rest = finish.pieces();
                open.set(!rest.isEmpty());
                session.remark().set(finish.verdict());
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
            PieceArt.piece(
                    pen,
                    piece,
                    Argb.faded(pen.colour(session.board().takes(piece) ? Ink.ACCENT : Ink.DANGER), 0.4),
                    "",
                    1);
        }
    }

    private void turn() {
        free = free.turned();
        session.player().repaint();
    }

    private void lay(int most) {
        int before = session.board().laid().size();
        session.edit(session.board().laying(rest.subList(0, Math.min(most, rest.size()))));
        if (most == 1) {
            session.player().go(before);
            session.player().forward();
        }
    }

    private void clear() {
        Floor floor = session.board();
        session.edit(new Floor(floor.rows(), floor.columns(), floor.hole()));
    }
}
