package boardbench.app.window;

import boardbench.app.code.CheckAnswerDialog;
import boardbench.app.code.StressTestDialog;
import boardbench.draw.Palette;
import boardbench.i18n.Language;
import boardbench.settings.Settings;
import boardbench.text.FieldWriter;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabDialogs;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javafx.stage.WindowEvent;

/** Opens the dialogs that a tab's own tools and side panel ask for. */
final class WindowDialogs implements TabDialogs {
    private final MainWindow window;
    private final Settings settings;

    /** The dialogs are kept, so that a failure can be viewed again and a corrected program gets the same seed. */
    private final Map<Session<?, ?>, KeptDialog> stressDialogs = new HashMap<>();

    private record KeptDialog(StressTestDialog<?> dialog, Palette palette, Language language) {}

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
    public void exportCsv(PuzzleTab<?> tab, String nameEnding, FieldWriter.Content table) {
        window.textExport().exportCsv(tab, nameEnding, table);
    }

    @Override
    public void checkAnswer(PuzzleTab<?> tab) {
        new CheckAnswerDialog<>(tab.session(), palette()).show(window.dialogs(), window.fileChoosers());
    }

    @Override
    public void testProgram(PuzzleTab<?> tab) {
        stressDialog(tab).show();
    }

    /** Opens Test My Program for a source file. The file is run only when the user asks. */
    void offerTest(PuzzleTab<?> tab, Path source) {
        StressTestDialog<?> dialog = stressDialog(tab);
        dialog.setProgram(source);
        dialog.show();
    }

    private StressTestDialog<?> stressDialog(PuzzleTab<?> tab) {
        KeptDialog kept = stressDialogs.get(tab.session());
        if (kept != null && kept.palette().equals(palette()) && kept.language() == Language.current()) {
            return kept.dialog();
        }
        if (kept != null) {
            kept.dialog().close();
        }
        if (stressDialogs.isEmpty()) {
            window.stage()
                    .addEventHandler(
                            WindowEvent.WINDOW_HIDING,
                            hiding -> stressDialogs
                                    .values()
                                    .forEach(each -> each.dialog().close()));
        }
        StressTestDialog<?> dialog = new StressTestDialog<>(
                tab.session(),
                settings,
                window.dialogs(),
                window.fileChoosers(),
                () -> window.tabs().select(tab),
                palette());
        stressDialogs.put(tab.session(), new KeptDialog(dialog, palette(), Language.current()));
        return dialog;
    }

    private Palette palette() {
        return window.viewSettings().theme().get().palette();
    }
}
