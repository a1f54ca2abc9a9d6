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
import boardbench.ui.control.NotificationBar;
import boardbench.ui.session.Session;
import boardbench.ui.session.TracePosition;
import boardbench.ui.tab.TabContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Go tab's session in the terms of a game: the line and step on show, and edits made there. */
record GoSession(TabContext<Game, GoTrace> context) {
    Session<Game, GoTrace> session() {
        return context.session();
    }

    NotificationBar notifications() {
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

    /** The figure on show. */
    Figure figure() {
        return trace().figures().get(trace().figures().indexAt(step()));
    }

    /** The point of the board under a cell of the picture, which may be cropped. */
    Cell point(Cell cell) {
        CellRange area = figure().area();
        return new Cell(area.top() + cell.row(), area.left() + cell.column());
    }

    /** The cell that shows a point, if one does. */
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

    /** Plays the next move, or puts it in before those that follow. Only the Position view enforces the rules. */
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

    /** The move whose stone stands on a point in the picture; 0 if there is none. */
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

    /** Puts a setup stone on a point, or takes it away if it is there; for null, empties the point. */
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
