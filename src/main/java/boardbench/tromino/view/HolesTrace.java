package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.draw.Picture;
import boardbench.i18n.Message;

/** A single step that shows a board without pieces. */
record HolesTrace(HolesPicture picture, Message caption) implements TrominoTrace {
    @Override
    public int length() {
        return 0;
    }

    @Override
    public Message caption(int step) {
        return caption;
    }

    @Override
    public Picture picture(int step, double phase) {
        return picture;
    }

    @Override
    public int pieceAt(Cell cell) {
        return 0;
    }
}
