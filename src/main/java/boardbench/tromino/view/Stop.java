package boardbench.tromino.view;

import boardbench.board.Message;
import boardbench.tromino.Call;
import boardbench.tromino.Quadrant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A moment of the recursion.
 *
 * @param stack the calls under way, the innermost last; none before the start
 * @param placed how many pieces lie on the board
 * @param quadrant the one that the loop has come to, if it has begun
 */
public record Stop(
        List<Call> stack, Code line, int placed, @Nullable Quadrant quadrant) {
    static final Stop START = new Stop(List.of(), Code.ENTER, 0, null);

    /** The lines of the algorithm. */
    public enum Code {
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

    public Call call() {
        return stack.get(stack.size() - 1);
    }
}
