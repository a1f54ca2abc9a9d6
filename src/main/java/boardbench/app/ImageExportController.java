package boardbench.app;

import boardbench.core.TaskMonitor;
import boardbench.core.VariationPath;
import boardbench.document.Document;
import boardbench.export.ExportFormat;
import boardbench.export.ExportOptions;
import boardbench.export.PreparedExport;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.ViewSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Exports a board as a picture or a PDF, and copies it to the clipboard as a picture. */
final class ImageExportController {
    private final Dialogs dialogs;
    private final ExportRunner exports;
    private final ViewSettings viewSettings;

    /** The last export. The next one starts with its file type and appearance. */
    private ExportDialog.Request lastRequest = new ExportDialog.Request(ExportFormat.PNG, OptionValues.DEFAULTS);

    /** The options of each document's last export, so that exporting again after a correction needs no changes. */
    private final Map<ExportKey, OptionValues> optionsByDocument = new HashMap<>();

    private record ExportKey(UUID documentId, String layout) {}

    ImageExportController(Dialogs dialogs, ExportRunner exports, ViewSettings viewSettings) {
        this.dialogs = dialogs;
        this.exports = exports;
        this.viewSettings = viewSettings;
    }

    void export(PuzzleTab<?> tab) {
        export(tab, lastRequest.format(), "step");
    }

    /** Opens the dialog with the puzzle's own print layout selected. */
    void exportBook(PuzzleTab<?> tab) {
        export(tab, ExportFormat.PDF, "book");
    }

    private <B> void export(PuzzleTab<B> tab, ExportFormat kind, String layout) {
        tab.session().player().pause();
        ExportKey key = new ExportKey(tab.session().openDocument().saveState().id(), layout);
        OptionValues start = lastRequest
                .optionValues()
                .with(ExportOptions.LAYOUT, layout)
                .with(ExportOptions.RULERS, viewSettings.rulers().get())
                .overriddenBy(optionsByDocument.getOrDefault(key, OptionValues.DEFAULTS))
                .overriddenBy(currentView(tab.session()));
        ExportDialog<B> dialog = new ExportDialog<>(tab.session(), new ExportDialog.Request(kind, start));
        dialog.ask(dialogs).ifPresent(request -> {
            lastRequest = new ExportDialog.Request(request.format(), appearanceOptions(request.optionValues()));
            optionsByDocument.put(
                    key,
                    withoutViewOptions(
                            request.optionValues(), tab.session().view().options()));
            JobRunner.Work<PreparedExport> prepare = dialog.layout(request);
            exports.run(tab, "", request.format().suffix(), (file, monitor) -> {
                PreparedExport prepared = prepare.run(monitor);
                prepared.write(file, monitor);
                return prepared.warnings();
            });
        });
    }

    /** The chosen options without the view options, which the next export takes from the tab again. */
    private static OptionValues withoutViewOptions(OptionValues chosen, OptionValues view) {
        Map<String, String> own = new HashMap<>(chosen.values());
        own.keySet().removeAll(view.values().keySet());
        return new OptionValues(Map.copyOf(own));
    }

    /** The options that also apply to the export of another document. */
    private static OptionValues appearanceOptions(OptionValues optionValues) {
        OptionValues kept = OptionValues.DEFAULTS;
        for (Option option :
                List.of(ExportOptions.PALETTE, ExportOptions.PAPER, ExportOptions.PER_PAGE, ExportOptions.SPEED)) {
            kept = optionValues.has(option) ? kept.with(option, optionValues.get(option)) : kept;
        }
        return kept;
    }

    private static OptionValues currentView(Session<?, ?> session) {
        return session.view()
                .options()
                .with(ExportOptions.STEP, session.player().step());
    }

    /** Copies the current step as a picture, in the window's palette. */
    <B> void copy(PuzzleTab<B> tab) {
        Session<B, ?> session = tab.session();
        Document<B> document = session.document();
        Solution<?> solution = session.solutions().solution();
        VariationPath variation = session.view().variationProperty().get();
        OptionValues optionValues = currentView(session)
                .with(ExportOptions.RULERS, viewSettings.rulers().get())
                .with(
                        ExportOptions.PALETTE,
                        viewSettings.theme().get().palette().name().toLowerCase(Locale.ROOT));
        JobRunner.Work<Image> work = monitor -> ExportPreview.image(
                new PreparedExport(ExportFormat.PNG, document, () -> solution, variation, optionValues, monitor)
                        .image(0, ExportOptions.SIZE.defaultNumber()));
        Consumer<Image> done = image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            tab.statusMessageProperty().set(Messages.format("app.copied.picture"));
        };
        session.jobs()
                .start(
                        Message.of("app.job.preview"),
                        TaskMonitor.unlimited(),
                        work,
                        done,
                        JobRunner.FailureHandler.UNEXPECTED);
    }
}
