package boardbench.app;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.DocumentFileType;
import boardbench.document.DocumentReader;
import boardbench.document.Example;
import boardbench.document.FileHash;
import boardbench.document.FileNames;
import boardbench.document.ReadResult;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.text.DecodedText;
import boardbench.text.InputFiles;
import boardbench.text.TextDecoder;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/** Work coming into the window: new boards, examples, files, and pasted or dropped text. */
final class OpenController {
    private final PuzzleTabs tabs;
    private final Dialogs dialogs;
    private final SaveController saveController;
    private final RecentFiles recent;

    /** An input and the ways in which it can be read. Its origin says that it is no {@code .board} file until read. */
    private record Input(Object name, @Nullable SourceFile sourceFile, List<ReadResult<?>> readings) {}

    OpenController(PuzzleTabs tabs, Dialogs dialogs, SaveController saveController, RecentFiles recent) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.saveController = saveController;
        this.recent = recent;
    }

    <B> void blank(PuzzleTab<B> tab) {
        Session<B, ?> session = tab.session();
        start(tab, Document.blank(session.puzzle(), session.document().format()), Message.of("ui.untitled"));
    }

    <B> void example(Example<B> example) {
        start(tabs.of(example.puzzle()), example.document(), example.title());
    }

    private <B> void start(PuzzleTab<B> tab, Document<B> document, Message title) {
        saveController.confirmClose(tab, () -> {
            tabs.select(tab);
            tab.load(document, null, title);
        });
    }

    /** Opens files one after the other, so that their questions never overlap. */
    void files(List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        Path file = files.get(0).toAbsolutePath().normalize();
        Runnable rest = () -> files(files.subList(1, files.size()));
        List<DocumentReader<?>> readers = tabs.readers();
        read(FileNames.of(file), monitor -> input(file, null, readers), rest);
    }

    /** Reads a tab's file again, in place of its work, which the user has agreed to lose. */
    <B> void reload(PuzzleTab<B> tab, Path file, @Nullable Charset charset) {
        DocumentReader<B> reader = tab.session().document().reader();
        String name = FileNames.of(file);
        tab.session()
                .jobs()
                .start(
                        Message.of("app.job.read", name),
                        TaskMonitor.unlimited(),
                        monitor -> input(file, charset, List.of(reader)),
                        input -> adopt(input, input.readings().get(0)),
                        problem -> tab.notifications().showError(problem.withSource(name)));
    }

    /** Reads a tab's file again in the charset that the user names. */
    void reopen(PuzzleTab<?> tab, Charset charset) {
        SourceFile sourceFile = tab.session().openDocument().saveState().sourceFile();
        if (sourceFile != null) {
            saveController.confirmClose(tab, () -> reload(tab, sourceFile.file(), charset));
        }
    }

    /** Takes what was pasted or dropped: files are opened, and text goes on the board. */
    void receive(Clipboard offered) {
        if (offered.hasFiles()) {
            files(offered.getFiles().stream().map(File::toPath).toList());
        } else if (offered.hasString()) {
            paste(offered.getString());
        } else {
            tabs.current().notifications().showWarning(Message.of("app.paste.empty"));
        }
    }

    /** Pasting is an edit, so it can be undone and needs no question. */
    private void paste(String content) {
        Message name = Message.of("app.pasted");
        List<DocumentReader<?>> readers = tabs.readers();
        read(name, monitor -> input(name, null, DecodedText.of(content), readers), () -> {});
    }

    private static Input input(Path file, @Nullable Charset charset, List<DocumentReader<?>> readers)
            throws BadInputException {
        byte[] bytes = InputFiles.read(file);
        return input(
                FileNames.of(file),
                new SourceFile(file, false, FileHash.of(bytes)),
                TextDecoder.decode(bytes, charset),
                readers);
    }

    private static Input input(
            Object name, @Nullable SourceFile sourceFile, DecodedText text, List<DocumentReader<?>> readers)
            throws BadInputException {
        return new Input(name, sourceFile, DocumentReader.readAny(text, readers));
    }

    private void read(Object name, JobRunner.Work<Input> work, Runnable then) {
        Consumer<Input> done = input -> choose(input).ifPresentOrElse(reading -> take(input, reading, then), then);
        tabs.current()
                .session()
                .jobs()
                .start(Message.of("app.job.read", name), TaskMonitor.unlimited(), work, done, problem -> {
                    tabs.current().notifications().showError(problem.withSource(name));
                    then.run();
                });
    }

    /** The current tab's reading if there is one, else the only one, else the one that the user picks. */
    private Optional<ReadResult<?>> choose(Input input) {
        List<ReadResult<?>> readings = input.readings();
        ReadResult<?> first = readings.get(0);
        if (readings.size() == 1 || tabs.of(first.puzzle()).equals(tabs.current())) {
            return Optional.of(first);
        }
        List<String> titles = readings.stream()
                .map(reading -> Messages.format(reading.puzzle().title()))
                .toList();
        int answer =
                dialogs.ask(Message.of("app.which"), Message.of("app.which.detail", input.name()), titles, "ui.cancel");
        return answer < 0 ? Optional.empty() : Optional.of(readings.get(answer));
    }

    private void take(Input input, ReadResult<?> reading, Runnable then) {
        Runnable adopt = () -> {
            adopt(input, reading);
            then.run();
        };
        if (input.sourceFile() == null) {
            adopt.run();
        } else {
            saveController.confirmClose(tabs.of(reading.puzzle()), adopt);
        }
    }

    private <B> void adopt(Input input, ReadResult<B> reading) {
        PuzzleTab<B> tab = tabs.of(reading.puzzle());
        Document<B> document = new Document<>(reading.puzzle(), reading.format(), reading.boards(), reading.selected());
        SourceFile sourceFile = input.sourceFile();
        tabs.select(tab);
        if (sourceFile != null) {
            tab.load(
                    document,
                    new SourceFile(sourceFile.file(), reading.mayOverwrite(sourceFile.file()), sourceFile.hash()),
                    Message.of("ui.untitled"));
            recent.add(sourceFile.file());
        } else if (document.boards().size() > 1 || reading.source().kind().equals(DocumentFileType.BOARD.suffix())) {
            tab.session().openDocument().importAsNewDocument(document);
        } else if (tab.session().document().boards().size() > 1) {
            tab.session().edit(document.board());
        } else {
            tab.session()
                    .openDocument()
                    .importAsNewDocument(tab.session().document().withBoard(document.board()));
        }
        Message form = reading.source().isJudgeInput()
                ? Message.of("app.read.judge", reading.puzzle().title(reading.format()))
                : Message.of("app.read.own", reading.source().kind());
        tab.statusMessageProperty()
                .set(Messages.format(
                        sourceFile == null ? "app.read.pasted" : "app.read.file",
                        form,
                        reading.source().charset().name()));
        report(tab, input, reading);
    }

    /** Shows the warnings, and offers the other puzzles that the text would fit. */
    private void report(PuzzleTab<?> tab, Input input, ReadResult<?> reading) {
        NotificationCard.Button[] others = input.readings().stream()
                .filter(other -> !other.puzzle().equals(reading.puzzle()))
                .map(other -> new NotificationCard.Button(
                        Messages.format("app.read.instead", other.puzzle().title()),
                        () -> take(input, other, () -> {})))
                .toArray(NotificationCard.Button[]::new);
        List<InputProblem> warnings = reading.warnings();
        if (warnings.size() > 1) {
            String all = warnings.stream()
                    .map(warning -> Messages.format(warning.withSource(input.name())))
                    .collect(Collectors.joining("\n"));
            NotificationCard.Button showAll = new NotificationCard.Button(
                    Messages.format("app.warnings.show", warnings.size()),
                    () -> dialogs.showInfo(Messages.format("app.warnings"), new Label(all)));
            others = Stream.concat(Stream.of(showAll), Stream.of(others)).toArray(NotificationCard.Button[]::new);
        }
        if (!warnings.isEmpty()) {
            tab.notifications().showWarning(warnings.get(0).withSource(input.name()), others);
        } else if (others.length > 0) {
            tab.notifications()
                    .showInfo(Message.of("app.read.as", reading.puzzle().title()), others);
        } else {
            tab.notifications().clear();
        }
    }
}
