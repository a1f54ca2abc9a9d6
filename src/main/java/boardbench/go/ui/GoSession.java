package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.RuleViolation;
import boardbench.go.view.Figure;
import boardbench.go.view.GoTrace;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Message;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.Session;
import boardbench.ui.session.TracePosition;
import boardbench.ui.tab.TabContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wraps the Go tab's session with Go-specific access to the current line and step, and with edits at that step. */
record GoSession(TabContext<Game, GoTrace> context) {
    Session<Game, GoTrace> session() {
        return context.session();
    }

    NotificationCard notifications() {
        return context.notifications();
    }

    GoTrace trace() {
        return session().player().trace();
    }

    GameLine line() {
        return trace().figures().line();
    }

    int step() {
        return session().player().step();
    }

    GameCursor cursor() {
        return new GameCursor(line(), step());
    }

    /** Returns the figure that contains the current step. */
    Figure figure() {
        return trace().figures().get(trace().figures().indexAt(step()));
    }

    /** Converts a cell of the picture, which may be cropped, to a point of the board. */
    Cell point(Cell cell) {
        CellRange area = figure().area();
        return new Cell(area.top() + cell.row(), area.left() + cell.column());
    }

    /** Returns a list with the picture's cell for a point, or an empty list if the point is not shown. */
    List<Cell> cells(@Nullable Cell point) {
        CellRange area = figure().area();
        return point != null && area.intersects(point.row(), point.column(), 1, 1)
                ? List.of(new Cell(point.row() - area.top(), point.column() - area.left()))
                : List.of();
    }

    void apply(GameCursor.Edit edit) {
        if (edit.game().root().subtreeSize() > Game.MAX_NODES) {
            notifications().showWarning(Message.of("go.ui.full", Game.MAX_MOVES, Game.MAX_NODES));
        } else {
            session().edit(edit.game(), TracePosition.at(edit.variation(), edit.step()));
        }
    }

    /** Plays or inserts the next move. A null point is a pass. Only the Position view enforces the rules. */
    void play(@Nullable Cell point, boolean insert) {
        Move move = new Move(line().playerAfter(step()), point);
        RuleViolation violation =
                trace().showsPosition() ? trace().replay().positionAfter(step()).play(move) : null;
        if (violation != null) {
            notifications().showWarning(Message.of("go.ui.refused", violation.reason()));
        } else if ((insert ? line().moveCount() : line().movesPlayed(step())) >= Game.MAX_MOVES) {
            notifications().showWarning(Message.of("go.ui.full", Game.MAX_MOVES, Game.MAX_NODES));
        } else {
            notifications().clear();
            apply(insert ? cursor().insert(move) : cursor().play(move));
        }
    }

    /** Returns the move whose stone is shown on a point, or 0 if there is none. */
    int moveAt(Cell point) {
        PrintedStone stone = trace().board(step()).stones().apply(point);
        if (stone == null || !trace().showsPosition()) {
            return stone != null && stone.label().matches("\\d+") ? line().movesPlayed(stone.step()) : 0;
        }
        int move = line().movesPlayed(step());
        while (move > 0 && !point.equals(line().move(move).point())) {
            move--;
        }
        return move;
    }

    /** Toggles a setup stone of the given colour on a point. A null colour empties the point. */
    void setUp(Cell point, @Nullable StoneColour colour) {
        StoneColour now = trace().replay().positionAfter(step()).at(point.row(), point.column());
        StoneColour before = cursor().node().move() != null
                ? now
                : trace().replay().positionAfter(step() - 1).at(point.row(), point.column());
        if (colour != null || now != null) {
            apply(cursor().setUp(point, colour == now ? null : colour, before));
        }
    }
}
