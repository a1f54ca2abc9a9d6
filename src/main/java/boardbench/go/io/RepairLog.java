package boardbench.go.io;

import boardbench.core.InputProblem;
import boardbench.go.model.Game;
import boardbench.go.model.GameWarnings;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Collects warnings about the parts of a damaged record that a reader repaired or skipped. */
final class RepairLog {
    /** The index given to {@link #startGame} for warnings about the file as a whole. */
    static final int WHOLE_FILE = -1;

    private static final int MAX_WARNINGS = 20;

    private record Warning(int game, InputProblem problem) {}

    private final List<Warning> warnings = new ArrayList<>();
    private int game = WHOLE_FILE;
    private int count;
    private boolean outsideTextSkipped;

    /** Says which game of the file, counted from 0, the following warnings are about. */
    void startGame(int index) {
        game = index;
    }

    void add(IntSupplier line, String key, Object... arguments) {
        if (count++ < MAX_WARNINGS) {
            warnings.add(new Warning(game, new InputProblem(Message.of(key, arguments), line.getAsInt(), 0)));
        } else if (count == MAX_WARNINGS + 1) {
            warnings.add(new Warning(WHOLE_FILE, InputProblem.of(Message.of("core.read.moreWarnings"))));
        }
    }

    /** Warns that a line was not understood, unless it is blank or only pads the end of the file. */
    void addSkippedLine(int number, String line) {
        if (!line.trim().isEmpty()) {
            add(() -> number, "go.repair.skippedText", TokenizedLine.quote(line));
        }
    }

    /** Adds the warnings about a file of an archive, whose games follow {@code gamesBefore} other games. */
    void addAll(RepairLog other, String file, int gamesBefore) {
        for (Warning warning : other.warnings) {
            startGame(gamesBefore + Math.max(0, warning.game()));
            add(() -> 0, "core.verbatim", warning.problem().withSource(file));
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

    /** Returns the warnings. In a collection, each one names its game. */
    List<InputProblem> warnings(List<Game> games) {
        return warnings.stream()
                .map(warning -> warning.game() == WHOLE_FILE
                        ? warning.problem()
                        : new InputProblem(
                                GameWarnings.about(
                                        games, warning.game(), warning.problem().message()),
                                warning.problem().line(),
                                0))
                .toList();
    }
}
