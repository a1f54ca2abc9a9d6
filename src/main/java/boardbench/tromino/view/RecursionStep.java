package boardbench.tromino.view;

import boardbench.i18n.Message;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The state of the recursion at one step.
 *
 * @param stack the call stack with the innermost call last; empty before the start
 * @param placedCount the number of pieces on the board
 * @param quadrant the loop's current quadrant, or null outside the loop
 */
public record RecursionStep(
        List<RecursiveCall> stack,
        CodeLine line,
        int placedCount,
        @Nullable Quadrant quadrant) {
    static final RecursionStep START = new RecursionStep(List.of(), CodeLine.ENTER, 0, null);

    /** The lines of the pseudocode that the window shows. */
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
