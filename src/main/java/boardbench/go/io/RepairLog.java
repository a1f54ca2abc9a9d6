package boardbench.go.io;

import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Collects warnings about the parts of a damaged record that a reader repaired or skipped. */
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

    /** Records that text outside the games was skipped. That needs no warning, but saving would lose the text. */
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
