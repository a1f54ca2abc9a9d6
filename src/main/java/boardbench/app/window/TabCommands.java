package boardbench.app.window;

import boardbench.app.code.CheckAnswerDialog;
import boardbench.app.code.StressTestDialog;
import boardbench.app.export.ImageExportController;
import boardbench.app.export.TextExportController;
import boardbench.document.DocumentFileType;
import boardbench.draw.Palette;
import boardbench.export.ExportOptions;
import boardbench.i18n.Language;
import boardbench.i18n.Message;
import boardbench.puzzle.PrintLayout;
import boardbench.settings.Settings;
import boardbench.text.FieldWriter;
import boardbench.ui.control.Actions;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tab.WindowCommands;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.stage.WindowEvent;
import org.controlsfx.control.action.Action;

/** Runs the commands of a tab's tool bar and side panel that need the window. */
final class TabCommands implements WindowCommands {
    private final MainWindow window;
    private final Settings settings;

    /** The dialogs are kept, so that a failure can be viewed again and a corrected program gets the same seed. */
    private final Map<Session<?, ?>, KeptDialog> stressDialogs = new HashMap<>();

    private record KeptDialog(StressTestDialog<?> dialog, Palette palette, Language language) {}

    TabCommands(MainWindow window, Settings settings) {
        this.window = window;
        this.settings = settings;
    }

    @Override
    public void saveAnswer(PuzzleTab<?> tab) {
        window.textExport().exportAnswer(tab);
    }

    @Override
    public void open() {
        window.openController().openFiles(window.fileChoosers().chooseSeveralToOpen(), () -> {});
    }

    @Override
    public void save(PuzzleTab<?> tab) {
        window.saveController().save(tab, () -> {});
    }

    @Override
    public List<Action> exportActions(PuzzleTab<?> tab, TabContext<?, ?> context) {
        ImageExportController images = window.imageExport();
        TextExportController text = window.textExport();
        Optional<Message> book = tab.session().puzzle().printLayout().map(PrintLayout::title);
        List<Action> pages = new ArrayList<>(List.of(
                Actions.of("app.file.export.picture", "Shortcut+E", () -> images.export(tab)),
                Actions.of("app.file.export.webPage", "", () -> images.exportWebPage(tab)),
                Actions.of("app.file.export.slides", "", () -> images.exportPdf(tab, ExportOptions.Layout.SLIDES))));
        if (tab.session().puzzle().exerciseFactory().isPresent()) {
            // The shortcut for printing goes to the book, if the puzzle has one.
            pages.add(Actions.of(
                    "app.file.export.worksheet",
                    book.isEmpty() ? "Shortcut+P" : "",
                    () -> images.exportPdf(tab, ExportOptions.Layout.WORKSHEET)));
        }
        book.ifPresent(title -> {
            pages.add(
                    Actions.of(Message.of("app.file.export.book", title), "Shortcut+P", () -> images.exportBook(tab)));
        });
        return Actions.grouped(List.of(
                pages,
                List.of(
                        Actions.of("app.file.export.input", "", () -> text.exportBoards(tab, DocumentFileType.TEXT)),
                        Actions.of("app.file.export.csv", "", () -> text.exportBoards(tab, DocumentFileType.CSV)),
                        context.action(
                                "app.file.export.answer",
                                "",
                                () -> text.exportAnswers(tab),
                                () -> offersAnswers(tab.session())))));
    }

    /** Among several boards, others may have an answer even if the displayed one has none. */
    private static boolean offersAnswers(Session<?, ?> session) {
        return session.view().mode() != Mode.PLAY
                && (session.document().boards().size() > 1
                        || session.solutions().solution().verdict().isSolved());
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
