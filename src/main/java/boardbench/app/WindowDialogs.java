package boardbench.app;

import boardbench.draw.Palette;
import boardbench.puzzle.JudgeFormat;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabDialogs;
import boardbench.ui.tab.ViewSettings;
import java.util.HashMap;
import java.util.Map;

/** The dialogs that a tab opens from its own tools and side panel. */
final class WindowDialogs implements TabDialogs {
    private final TextExportController textExport;
    private final ImageExportController imageExport;
    private final Settings settings;
    private final ViewSettings viewSettings;

    /** A test is kept, so that its failure can be looked at again and a mended program gets the same seed. */
    private final Map<StressDialogKey, StressTestDialog<?>> tests = new HashMap<>();

    private record StressDialogKey(JudgeFormat<?> format, Palette palette) {}

    WindowDialogs(
            TextExportController textExport,
            ImageExportController imageExport,
            Settings settings,
            ViewSettings viewSettings) {
        this.textExport = textExport;
        this.imageExport = imageExport;
        this.settings = settings;
        this.viewSettings = viewSettings;
    }

    @Override
    public void saveAnswer(PuzzleTab<?> tab) {
        textExport.answer(tab);
    }

    @Override
    public void exportBook(PuzzleTab<?> tab) {
        imageExport.exportBook(tab);
    }

    @Override
    public void checkAnswer(PuzzleTab<?> tab) {
        new CheckAnswerDialog<>(tab.session(), viewSettings.theme().get().palette())
                .show(textExport.dialogs(), textExport.fileChooser());
    }

    @Override
    public void testProgram(PuzzleTab<?> tab) {
        StressDialogKey test = new StressDialogKey(
                tab.session().document().format(), viewSettings.theme().get().palette());
        tests.computeIfAbsent(test, first -> new StressTestDialog<>(tab.session(), settings, test.palette()))
                .show(textExport.dialogs(), textExport.fileChooser().picker());
    }
}
