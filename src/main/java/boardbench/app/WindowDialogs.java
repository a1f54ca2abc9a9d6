package boardbench.app;

import boardbench.draw.Palette;
import boardbench.i18n.Language;
import boardbench.puzzle.JudgeFormat;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabDialogs;
import java.util.HashMap;
import java.util.Map;

/** Opens the dialogs that a tab's own tools and side panel ask for. */
final class WindowDialogs implements TabDialogs {
    private final MainWindow window;
    private final Settings settings;

    /** The dialogs are kept, so that a failure can be viewed again and a corrected program gets the same seed. */
    private final Map<StressDialogKey, StressTestDialog<?>> stressDialogs = new HashMap<>();

    private record StressDialogKey(JudgeFormat<?> format, Palette palette, Language language) {}

    WindowDialogs(MainWindow window, Settings settings) {
        this.window = window;
        this.settings = settings;
    }

    @Override
    public void saveAnswer(PuzzleTab<?> tab) {
        window.textExport().exportAnswer(tab);
    }

    @Override
    public void exportBook(PuzzleTab<?> tab) {
        window.imageExport().exportBook(tab);
    }

    @Override
    public void checkAnswer(PuzzleTab<?> tab) {
        new CheckAnswerDialog<>(tab.session(), palette()).show(window.dialogs(), window.fileChoosers());
    }

    @Override
    public void testProgram(PuzzleTab<?> tab) {
        StressDialogKey key = new StressDialogKey(tab.session().document().format(), palette(), Language.current());
        stressDialogs
                .computeIfAbsent(key, unused -> new StressTestDialog<>(tab.session(), settings, palette()))
                .show(window.dialogs(), window.fileChoosers().fileDialogs());
    }

    private Palette palette() {
        return window.viewSettings().theme().get().palette();
    }
}
