package boardbench.go.io;

import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** What a reader had to mend or leave out. */
final class RepairLog {
    private static final int MAX_WARNINGS = 20;

    private final List<InputProblem> warnings = new ArrayList<>();
    private int count;
    private boolean outsideTextSkipped;

    void add(IntSupplier line, String key, Object... arguments) {
        if (count++ <= MAX_WARNINGS) {
            Message message = count > MAX_WARNINGS ? Message.of("core.read.moreWarnings") : Message.of(key, arguments);
            warnings.add(new InputProblem(message, line.getAsInt(), 0));
        }
    }

    /** Notes that text around the games was passed over, which is no fault but would be lost in saving. */
    void markOutsideTextSkipped() {
        outsideTextSkipped = true;
    }

    int count() {
        return count;
    }

    boolean isLossless() {
        return count == 0 && !outsideTextSkipped;
    }

    List<InputProblem> warnings() {
        return warnings;
    }
}
