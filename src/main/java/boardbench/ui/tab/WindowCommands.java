package boardbench.ui.tab;

import boardbench.puzzle.code.Algorithm;
import boardbench.text.Table;
import java.util.List;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** The commands that a tab can run. The window provides them, since they need its files and settings. */
public interface WindowCommands {
    /** Saves an answer that is too long for the clipboard. */
    void saveAnswer(PuzzleTab<?> tab);

    void open();

    void save(PuzzleTab<?> tab);

    /** The items of the Export menu. */
    List<Action> exportActions(PuzzleTab<?> tab, TabContext<?, ?> context);

    void exportTables(PuzzleTab<?> tab, String nameEnding, List<Table> tables);

    /** The Code mode, which runs the sample programs and the user's own. {@code answer} shows the judge's answer. */
    <B> ModeView createCodeMode(TabContext<B, ?> context, List<? extends Algorithm<B>> algorithms, Node answer);
}
