package boardbench.ui.tab;

import boardbench.app.code.CodeMode;
import boardbench.app.code.ProgramSession;
import boardbench.app.code.ScriptedProgramPrompts;
import boardbench.puzzle.code.Algorithm;
import boardbench.settings.Settings;
import boardbench.text.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** The commands of a tab that has no window. Running one fails the test. */
public final class NoWindowCommands implements WindowCommands {
    /** The programs of the Code modes that were created. */
    public final List<ProgramSession<?>> programs = new ArrayList<>();

    public final ScriptedProgramPrompts prompts = new ScriptedProgramPrompts();

    /** The file is written only if a test runs a program. */
    public final Settings settings =
            new Settings(Path.of("target", "test-settings", UUID.randomUUID() + ".properties"));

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
    public void exportTables(PuzzleTab<?> tab, String nameEnding, List<Table> tables) {
        throw new AssertionError("this command needs a window");
    }

    @Override
    public <B> ModeView createCodeMode(TabContext<B, ?> context, List<? extends Algorithm<B>> algorithms, Node answer) {
        ProgramSession<B> program = new ProgramSession<>(context.session(), settings, prompts);
        context.onDispose(program::clear);
        programs.add(program);
        return new CodeMode<>(context, algorithms, program, answer);
    }
}
