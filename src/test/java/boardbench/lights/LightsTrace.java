package boardbench.lights;

import boardbench.core.Grid;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.Trace;
import java.util.List;

/** Counts one row at each step. */
record LightsTrace(Grid board, List<Integer> counts) implements Trace {
    @Override
    public int length() {
        return counts.size();
    }

    @Override
    public Message caption(int step) {
        return step == 0 ? Message.of("lights.step.start") : Message.of("lights.step", step, counts.get(step - 1));
    }

    @Override
    public Picture picture(int step, double phase) {
        return new LightsPicture(board, step);
    }
}
