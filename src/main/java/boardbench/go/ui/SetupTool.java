package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.go.model.StoneColour;
import java.util.Locale;

/** Places and removes setup stones of one colour. */
final class SetupTool extends GoTool {
    private final StoneColour colour;

    SetupTool(GoSession goSession, StoneColour colour) {
        super(goSession, colour.name().toLowerCase(Locale.ROOT));
        this.colour = colour;
    }

    @Override
    void putAt(Cell point) {
        goSession.setUp(point, colour);
    }

    @Override
    void removeAt(Cell point) {
        goSession.setUp(point, null);
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        BoardOverlays.paintFaintStone(pen, cell, colour, 0.35);
    }
}
