package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;

/** Draws an arrow or a line, as the SGF property says. */
final class ConnectTool extends TwoPointTool {
    private final String property;

    ConnectTool(GoSession goSession, String id, String property) {
        super(goSession, id);
        this.property = property;
    }

    @Override
    public Message status() {
        return status(start == null ? "connect" : "lineEnd");
    }

    @Override
    boolean canStartAt(Cell point) {
        return true;
    }

    @Override
    void apply(Cell from, Cell to) {
        goSession.apply(goSession.cursor().connect(property, from, to));
    }

    @Override
    void removeAt(Cell point) {
        goSession.apply(goSession.cursor().clearMarks(point));
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        goSession.cells(start).forEach(from -> BoardOverlays.paintConnection(pen, from, cell));
    }
}
