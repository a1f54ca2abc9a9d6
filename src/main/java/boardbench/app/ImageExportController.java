package boardbench.app;

import boardbench.core.TaskMonitor;
import boardbench.core.VariationPath;
import boardbench.document.Document;
import boardbench.document.FileNames;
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
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Work leaving the program as a picture: in a file or on the clipboard. */
final class ImageExportController {
    private final Dialogs dialogs;
    private final SaveFileChooser fileChooser;
    private final ViewSettings viewSettings;

    /** The last export, whose looks the next one starts from. */
    private ExportDialog.Request last = new ExportDialog.Request(ExportFormat.PNG, OptionValues.DEFAULTS);

    /** All that was chosen for some work, so that exporting it again after a correction needs no choosing. */
    private final Map<ExportKey, OptionValues> earlier = new HashMap<>();

    private record ExportKey(String puzzle, UUID documentId, String layout) {}

    ImageExportController(Dialogs dialogs, SaveFileChooser fileChooser, ViewSettings viewSettings) {
        this.dialogs = dialogs;
        this.fileChooser = fileChooser;
        this.viewSettings = viewSettings;
    }

    void export(PuzzleTab<?> tab) {
        export(tab, last.format(), "step");
    }

    /** Opens the dialog on the puzzle's own book. */
    void exportBook(PuzzleTab<?> tab) {
        export(tab, ExportFormat.PDF, "book");
    }

    private <B> void export(PuzzleTab<B> tab, ExportFormat kind, String layout) {
        tab.session().player().pause();
        ExportKey subject = new ExportKey(
                tab.getId(), tab.session().openDocument().saveState().id(), layout);
        OptionValues start = last.optionValues()
                .with(ExportOptions.LAYOUT, layout)
                .with(ExportOptions.RULERS, viewSettings.rulers().get())
                .overriddenBy(earlier.getOrDefault(subject, OptionValues.DEFAULTS))
                .overriddenBy(onShow(tab.session()));
        ExportDialog<B> dialog = new ExportDialog<>(tab.session(), new ExportDialog.Request(kind, start));
        dialog.ask(dialogs).ifPresent(request -> {
            last = new ExportDialog.Request(request.format(), looks(request.optionValues()));
            earlier.put(
                    subject,
                    changes(request.optionValues(), tab.session().view().options()));
            fileChooser
                    .pick(tab, "", request.format().suffix())
                    .ifPresent(file -> write(tab, dialog.layout(request), file));
        });
    }

    /** The choices without those of the tab's view, which the next export takes from the tab again. */
    private static OptionValues changes(OptionValues chosen, OptionValues view) {
        Map<String, String> own = new HashMap<>(chosen.values());
        own.keySet().removeAll(view.values().keySet());
        return new OptionValues(Map.copyOf(own));
    }

    /** What carries over to another board. */
    private static OptionValues looks(OptionValues optionValues) {
        OptionValues kept = OptionValues.DEFAULTS;
        for (Option option :
                List.of(ExportOptions.PALETTE, ExportOptions.PAPER, ExportOptions.PER_PAGE, ExportOptions.SPEED)) {
            kept = optionValues.has(option) ? kept.with(option, optionValues.get(option)) : kept;
        }
        return kept;
    }

    private static OptionValues onShow(Session<?, ?> session) {
        return session.view()
                .options()
                .with(ExportOptions.STEP, session.player().step());
    }

    private static void write(PuzzleTab<?> tab, JobRunner.Work<PreparedExport> layout, Path file) {
        String name = FileNames.of(file);
        JobRunner.Work<List<Message>> work = monitor -> {
            PreparedExport prepared = layout.run(monitor);
            prepared.write(file, monitor);
            return prepared.warnings();
        };
        Consumer<List<Message>> done = remarks -> {
            if (remarks.isEmpty()) {
                tab.notifications().showInfo(Message.of("app.exported", name));
            } else {
                tab.notifications().showWarning(Message.of("app.exported.but", name, remarks.get(remarks.size() - 1)));
            }
        };
        tab.session()
                .jobs()
                .start(
                        Message.of("app.job.write", name),
                        TaskMonitor.unlimited(),
                        work,
                        done,
                        SaveFileChooser.failure(tab, file));
    }

    /** Copies the step on show, in the window's palette. */
    <B> void copy(PuzzleTab<B> tab) {
        Session<B, ?> session = tab.session();
        Document<B> document = session.document();
        Solution<?> solution = session.solutions().solution();
        VariationPath variation = session.view().variationProperty().get();
        OptionValues optionValues = onShow(session)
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
