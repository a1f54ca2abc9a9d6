package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.go.model.Move;
import boardbench.i18n.Message;

/** Plays the next move, or inserts one before the later moves. */
class MoveTool extends GoTool {
    private final boolean inserts;

    MoveTool(GoSession goSession, boolean inserts) {
        super(goSession, inserts ? "insert" : "play");
        this.inserts = inserts;
    }

    @Override
    public Message status() {
        return inserts || goSession.isAtEnd() ? super.status() : status("branch");
    }

    @Override
    void putAt(Cell point) {
        if (inserts || !goSession.followContinuation(point)) {
            goSession.play(point, inserts);
        }
    }

    /** Earlier moves can be deleted only while correcting. */
    @Override
    void removeAt(Cell point) {
        Move last = goSession.cursor().node().move();
        if (inserts) {
            goSession.deleteMoveAt(point);
        } else if (goSession.isAtEnd() && last != null && point.equals(last.point())) {
            goSession.apply(goSession.cursor().deleteSubtree());
        }
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        if (!goSession.isOccupied(goSession.point(cell))) {
            BoardOverlays.paintFaintStone(pen, cell, goSession.line().playerAfter(goSession.step()), 0.35);
        }
    }
}
