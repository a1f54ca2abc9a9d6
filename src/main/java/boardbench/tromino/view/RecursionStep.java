package boardbench.tromino.view;

import boardbench.i18n.Message;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A moment of the recursion.
 *
 * @param stack the calls under way, the innermost last; none before the start
 * @param placedCount how many pieces lie on the board
 * @param quadrant the one that the loop has come to, if it has begun
 */
public record RecursionStep(
        List<RecursiveCall> stack,
        CodeLine line,
        int placedCount,
        @Nullable Quadrant quadrant) {
    static final RecursionStep START = new RecursionStep(List.of(), CodeLine.ENTER, 0, null);

    /** The lines of the algorithm. */
    public enum CodeLine {
        ENTER,
        TEST,
        FIND,
        PLACE,
        LOOP,
        CALL;

        public Message text() {
            return Message.of("tromino.code." + name().toLowerCase(Locale.ROOT));
        }
    }

    public RecursiveCall call() {
        return stack.get(stack.size() - 1);
    }
}
