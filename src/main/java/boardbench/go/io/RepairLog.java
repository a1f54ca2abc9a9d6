package boardbench.go.io;

import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** What a reader had to mend or leave out. */
final class RepairLog {
    private static final int MAX_TOLD = 20;

    private final List<InputProblem> warnings = new ArrayList<>();
    private int count;
    private boolean dropped;

    void add(IntSupplier line, String key, Object... arguments) {
        if (count++ <= MAX_TOLD) {
            Message message = count > MAX_TOLD ? Message.of("core.read.moreWarnings") : Message.of(key, arguments);
            warnings.add(new InputProblem(message, line.getAsInt(), 0));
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

    List<InputProblem> warnings() {
        return warnings;
    }
}
