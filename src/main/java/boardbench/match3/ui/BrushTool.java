package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.match3.model.Match3Board;
import boardbench.ui.session.Session;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;

/** Paints the design with the chosen colour. {@code preview} paints the swap that a list points at. */
record BrushTool(Session<Match3Board, ?> session, Kind kind, IntegerProperty colour, Consumer<Pen> preview)
        implements BoardTool {
    /** Whether a click paints one cell, or all cells of the same colour that it is connected to. */
    enum Kind {
        PAINT,
        FILL
    }

    @Override
    public Message status() {
        return Message.of(
                kind == Kind.FILL ? "match3.ui.hint.fill" : "match3.ui.hint.paint", TileIcons.name(colour.get()));
    }

    @Override
    public Gesture gesture() {
        return kind == Kind.FILL ? Gesture.CLICK : Gesture.PAINT;
    }

    @Override
    public void put(List<Cell> stroke) {
        paint(stroke, colour.get());
    }

    @Override
    public void remove(List<Cell> stroke) {
        paint(stroke, Match3Board.EMPTY);
    }

    @Override
    public boolean type(Cell cell, char key) {
        if (key != '#' && (key < '0' || key > '9')) {
            return false;
        }
        int typed = key == '#' ? Match3Board.GAP : key - '0';
        if (typed > Match3Board.EMPTY) {
            colour.set(typed);
        }
        paint(List.of(cell), typed);
        return kind == Kind.PAINT;
    }

    @Override
    public void paintOverlay(Pen pen) {
        preview.accept(pen);
    }

    private void paint(List<Cell> stroke, int painted) {
        Match3Board board = session.board();
        for (Cell cell : stroke) {
            board = kind == Kind.FILL ? board.floodFilled(cell, painted) : board.with(cell, painted);
        }
        session.edit(board);
    }
}
