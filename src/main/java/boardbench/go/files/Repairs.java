package boardbench.go.files;

import boardbench.board.Message;
import boardbench.board.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** What a reader had to mend or leave out. */
final class Repairs {
    private static final int MOST_TOLD = 20;

    private final List<Problem> warnings = new ArrayList<>();
    private int count;
    private boolean dropped;

    void add(IntSupplier line, String key, Object... arguments) {
        if (count++ <= MOST_TOLD) {
            Message message = count > MOST_TOLD ? Message.of("board.read.moreWarnings") : Message.of(key, arguments);
            warnings.add(new Problem(message, line.getAsInt(), 0));
        }
    }

    /** Notes that text around the games was passed over, which is no fault but would be lost in saving. */
    void dropSurroundings() {
        dropped = true;
    }

    int count() {
        return count;
    }

    boolean isClean() {
        return count == 0 && !dropped;
    }

    List<Problem> warnings() {
        return warnings;
    }
}
