package boardbench.ui.tab;

import boardbench.text.FieldWriter;
import java.util.List;
import org.controlsfx.control.action.Action;

/** The commands of a tab that has no window. Running one fails the test. */
public final class NoWindowCommands implements WindowCommands {
    @Override
    public List<Action> exportActions(PuzzleTab<?> tab, TabContext<?, ?> context) {
        return List.of();
    }

    @Override
    public void open() {
        throw new AssertionError("this command needs a window");
    }

    @Override
    public void save(PuzzleTab<?> tab) {
        throw new AssertionError("this command needs a window");
    }

    @Override
    public void saveAnswer(PuzzleTab<?> tab) {
        throw new AssertionError("this command needs a window");
    }

    @Override
    public void exportCsv(PuzzleTab<?> tab, String nameEnding, FieldWriter.Content table) {
        throw new AssertionError("this command needs a window");
    }

    @Override
    public void checkAnswer(PuzzleTab<?> tab) {
        throw new AssertionError("this command needs a window");
    }

    @Override
    public void testProgram(PuzzleTab<?> tab) {
        throw new AssertionError("this command needs a window");
    }
}
