package boardbench.go.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Region;
import boardbench.go.figure.Figure;
import boardbench.go.figure.GameTrace;
import boardbench.go.figure.Token;
import boardbench.go.record.Game;
import boardbench.go.record.Move;
import boardbench.go.record.Place;
import boardbench.go.record.Sequence;
import boardbench.go.record.Stone;
import boardbench.go.rules.Fault;
import boardbench.ui.Notices;
import boardbench.ui.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Go tab's session in the terms of a game: the line and step on show, and edits made there. */
record Desk(Session<Game> session, Notices notices) {
    GameTrace trace() {
        return (GameTrace) session.player().trace();
    }

    Sequence line() {
        return trace().figures().line();
    }

    int step() {
        return session.player().step();
    }

    Place place() {
        return new Place(line(), step());
    }

    /** The figure on show. */
    Figure figure() {
        return trace().figures().get(trace().figures().indexAt(step()));
    }

    /** The point of the board under a cell of the picture, which may be cropped. */
    Cell point(Cell cell) {
        Region area = figure().area();
        return new Cell(area.top() + cell.row(), area.left() + cell.column());
    }

    /** The cell that shows a point, if one does. */
    List<Cell> cells(@Nullable Cell point) {
        Region area = figure().area();
        return point != null && area.meets(point.row(), point.column(), 1, 1)
                ? List.of(new Cell(point.row() - area.top(), point.column() - area.left()))
                : List.of();
    }

    void apply(Place.Edit edit) {
        if (edit.game().root().size() > Game.MOST_NODES) {
            notices.warning(Message.of("go.ui.full", Game.MOST_MOVES, Game.MOST_NODES));
        } else {
            session.edit(edit.game(), edit.branch().toString(), edit.step());
        }
    }

    /** Plays the next move, or puts it in before those that follow. Only the Position view enforces the rules. */
    void play(@Nullable Cell point, boolean insert) {
        Move move = new Move(line().playerAfter(step()), point);
        Fault fault = trace().showsPosition() ? trace().replay().after(step()).play(move) : null;
        if (fault != null) {
            notices.warning(Message.of("go.ui.refused", fault.reason()));
        } else if ((insert ? line().moves() : line().played(step())) >= Game.MOST_MOVES) {
            notices.warning(Message.of("go.ui.full", Game.MOST_MOVES, Game.MOST_NODES));
        } else {
            notices.clear();
            apply(insert ? place().insert(move) : place().play(move));
        }
    }

    /** The move whose stone stands on a point in the picture; 0 if there is none. */
    int moveAt(Cell point) {
        Token token = trace().board(step()).stones().apply(point);
        if (token == null || !trace().showsPosition()) {
            return token != null && token.label().matches("\\d+") ? line().played(token.step()) : 0;
        }
        int move = line().played(step());
        while (move > 0 && !point.equals(line().move(move).point())) {
            move--;
        }
        return move;
    }

    /** Puts a setup stone on a point, or takes it away if it is there; for null, empties the point. */
    void setUp(Cell point, @Nullable Stone stone) {
        Stone now = trace().replay().after(step()).at(point.row(), point.column());
        Stone before = place().node().move() != null
                ? now
                : trace().replay().after(step() - 1).at(point.row(), point.column());
        if (stone != null || now != null) {
            apply(place().setUp(point, stone == now ? null : stone, before));
        }
    }
}
