package boardbench.puzzle;

import boardbench.draw.Picture;
import boardbench.i18n.Message;

/** A trace that is one picture. */
public record SingleStepTrace(Picture picture, Message sentence) implements Trace {
    @Override
    public int length() {
        return 0;
    }

    @Override
    public Message caption(int step) {
        return sentence;
    }

    @Override
    public Picture picture(int step, double phase) {
        return picture;
    }
}
