package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.session.Session;
import boardbench.ui.session.TracePosition;
import boardbench.ui.tool.BoardTool;
import java.util.List;

/** Moves the hole. A right click goes to the step that places the piece on a cell, even if that step is a later one. */
record HoleTool(Session<TrominoBoard, TrominoTrace> session) implements BoardTool {
    @Override
    public Message status() {
        return Message.of("tromino.ui.status.hole");
    }

    @Override
    public void put(List<Cell> stroke) {
        // An edit stops the playback, and would leave the tiling unfinished at a step that nobody chose.
        boolean playing = session.player().playingProperty().get();
        session.edit(
                session.board().withHole(stroke.get(stroke.size() - 1)),
                playing ? TracePosition.END : session.currentPosition());
    }

    @Override
    public void remove(List<Cell> stroke) {
        inspect(stroke.get(stroke.size() - 1));
    }

    @Override
    public void inspect(Cell cell) {
        session.player().trace().stepThatFills(cell).ifPresent(session.player()::seek);
    }
}
