package boardbench.puzzle;

import boardbench.board.Message;
import boardbench.draw.Picture;

/** A trace that is one picture. */
public record Still(Picture picture, Message sentence) implements Trace {
    @Override
    public int length() {
        return 0;
    }

    @Override
    public Message sentence(int step) {
        return sentence;
    }

    @Override
    public Picture picture(int step, double phase) {
        return picture;
    }
}
