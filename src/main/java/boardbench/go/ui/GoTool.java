package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.go.model.GameLine;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.tool.BoardTool;
import java.util.List;

/** A tool of the Go tab. It works on points of the board, which differ from the picture's cells if that is cropped. */
abstract class GoTool implements BoardTool {
    final GoSession goSession;
    private final String id;

    GoTool(GoSession goSession, String id) {
        this.goSession = goSession;
        this.id = id;
    }

    /** Handles a left click. */
    abstract void putAt(Cell point);

    /** Handles a right click. */
    abstract void removeAt(Cell point);

    /** Forgets anything that a first click has begun. It is called when the step or the tool changes. */
    void reset() {}

    String id() {
        return id;
    }

    String title() {
        return Messages.format("go.ui.tool." + id);
    }

    /** A status text that may name the player and the number of the next move. */
    Message status(String name) {
        GameLine line = goSession.line();
        int step = goSession.step();
        return Message.of("go.ui.hint." + name, line.playerAfter(step).title(), line.movesPlayed(step) + 1);
    }

    @Override
    public Message status() {
        return status(id);
    }

    @Override
    public Gesture gesture() {
        return Gesture.SINGLE_CLICK;
    }

    @Override
    public void put(List<Cell> stroke) {
        putAt(goSession.point(stroke.get(0)));
    }

    @Override
    public void remove(List<Cell> stroke) {
        removeAt(goSession.point(stroke.get(0)));
    }

    @Override
    public void inspect(Cell cell) {
        goSession.followContinuation(goSession.point(cell));
    }

    @Override
    public void paintOverlay(Pen pen) {
        if (goSession.showsContinuations().get()) {
            BoardOverlays.paintContinuations(pen, goSession);
        }
    }
}
