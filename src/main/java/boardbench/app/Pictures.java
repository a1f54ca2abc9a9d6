package boardbench.app;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.export.Exhibit;
import boardbench.export.ExportOptions;
import boardbench.export.PictureKind;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Option;
import boardbench.puzzle.Solution;
import boardbench.ui.Jobs;
import boardbench.ui.Look;
import boardbench.ui.Session;
import boardbench.ui.Workbench;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Work leaving the program as a picture: in a file or on the clipboard. */
final class Pictures {
    private final Prompts prompts;
    private final Targets targets;
    private final Look look;

    /** The last export, whose looks the next one starts from. */
    private ExportDialog.Request last = new ExportDialog.Request(PictureKind.PNG, Choices.DEFAULTS);

    /** All that was chosen for some work, so that exporting it again after a correction needs no choosing. */
    private final Map<Subject, Choices> earlier = new HashMap<>();

    private record Subject(String puzzle, int generation, String layout) {}

    Pictures(Prompts prompts, Targets targets, Look look) {
        this.prompts = prompts;
        this.targets = targets;
        this.look = look;
    }

    void export(Workbench<?> tab) {
        export(tab, last.kind(), "step");
    }

    /** Opens the dialog on the puzzle's own book. */
    void exportBook(Workbench<?> tab) {
        export(tab, PictureKind.PDF, "book");
    }

    private <B> void export(Workbench<B> tab, PictureKind kind, String layout) {
        tab.session().player().pause();
        Subject subject = new Subject(tab.getId(), tab.session().generation(), layout);
        Choices start = last.choices()
                .with(ExportOptions.LAYOUT, layout)
                .with(ExportOptions.RULERS, look.rulers().get())
                .and(earlier.getOrDefault(subject, Choices.DEFAULTS))
                .and(onShow(tab.session()));
        ExportDialog<B> dialog = new ExportDialog<>(tab.session(), new ExportDialog.Request(kind, start));
        dialog.ask(prompts).ifPresent(request -> {
            last = new ExportDialog.Request(request.kind(), looks(request.choices()));
            earlier.put(subject, changes(request.choices(), tab.session().view().get()));
            targets.pick(tab, "", request.kind().suffix()).ifPresent(file -> write(tab, dialog.layout(request), file));
        });
    }

    /** The choices without those of the tab's view, which the next export takes from the tab again. */
    private static Choices changes(Choices chosen, Choices view) {
        Map<String, String> own = new HashMap<>(chosen.values());
        own.keySet().removeAll(view.values().keySet());
        return new Choices(Map.copyOf(own));
    }

    /** What carries over to another board. */
    private static Choices looks(Choices choices) {
        Choices kept = Choices.DEFAULTS;
        for (Option option :
                List.of(ExportOptions.PALETTE, ExportOptions.PAPER, ExportOptions.PER_PAGE, ExportOptions.SPEED)) {
            kept = choices.has(option) ? kept.with(option, choices.get(option)) : kept;
        }
        return kept;
    }

    private static Choices onShow(Session<?> session) {
        return session.view().get().with(ExportOptions.STEP, session.player().step());
    }

    private static void write(Workbench<?> tab, Jobs.Work<Exhibit> layout, Path file) {
        String name = FileNames.of(file);
        Jobs.Work<List<Message>> work = budget -> {
            Exhibit exhibit = layout.run(budget);
            exhibit.write(file, budget);
            return exhibit.remarks();
        };
        Consumer<List<Message>> done = remarks -> {
            if (remarks.isEmpty()) {
                tab.notices().news(Message.of("app.exported", name));
            } else {
                tab.notices().warning(Message.of("app.exported.but", name, remarks.get(remarks.size() - 1)));
            }
        };
        tab.session()
                .jobs()
                .start(Message.of("app.job.write", name), Budget.unlimited(), work, done, Targets.failure(tab, file));
    }

    /** Copies the step on show, in the window's palette. */
    <B> void copy(Workbench<B> tab) {
        Session<B> session = tab.session();
        Document<B> document = session.document();
        Solution solution = session.solution();
        Choices choices = onShow(session)
                .with(ExportOptions.RULERS, look.rulers().get())
                .with(ExportOptions.PALETTE, look.theme().get().palette().name().toLowerCase(Locale.ROOT));
        Jobs.Work<Image> work =
                budget -> ExportPreview.image(new Exhibit(PictureKind.PNG, document, () -> solution, choices, budget)
                        .image(0, ExportOptions.SIZE.usualNumber()));
        Consumer<Image> done = image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            tab.source().set(Words.of("app.copied.picture"));
        };
        session.jobs().start(Message.of("app.job.preview"), Budget.unlimited(), work, done, Jobs.Failure.UNEXPECTED);
    }
}
