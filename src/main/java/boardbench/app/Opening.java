package boardbench.app;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.Words;
import boardbench.board.text.Text;
import boardbench.document.Document;
import boardbench.document.Example;
import boardbench.document.FileKind;
import boardbench.document.FileNames;
import boardbench.document.Fingerprint;
import boardbench.document.Origin;
import boardbench.document.Reader;
import boardbench.document.Reading;
import boardbench.ui.Jobs;
import boardbench.ui.Notices;
import boardbench.ui.Session;
import boardbench.ui.Workbench;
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
final class Opening {
    private final Tabs tabs;
    private final Prompts prompts;
    private final Saving saving;
    private final RecentFiles recent;

    /** An input and the ways in which it can be read. Its origin says that it is no {@code .board} file until read. */
    private record Input(Object name, @Nullable Origin origin, List<Reading<?>> readings) {}

    Opening(Tabs tabs, Prompts prompts, Saving saving, RecentFiles recent) {
        this.tabs = tabs;
        this.prompts = prompts;
        this.saving = saving;
        this.recent = recent;
    }

    <B> void blank(Workbench<B> tab) {
        Session<B> session = tab.session();
        start(tab, Document.blank(session.puzzle(), session.document().format()), Message.of("ui.untitled"));
    }

    <B> void example(Example<B> example) {
        start(tabs.of(example.puzzle()), example.document(), example.title());
    }

    private <B> void start(Workbench<B> tab, Document<B> document, Message title) {
        saving.beforeDropping(tab, () -> {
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
        List<Reader<?>> readers = tabs.readers();
        read(FileNames.of(file), budget -> input(file, null, readers), rest);
    }

    /** Reads a tab's file again, in place of its work, which the user has agreed to lose. */
    <B> void reload(Workbench<B> tab, Path file, @Nullable Charset charset) {
        Reader<B> reader = tab.session().document().reader();
        String name = FileNames.of(file);
        tab.session()
                .jobs()
                .start(
                        Message.of("app.job.read", name),
                        Budget.unlimited(),
                        budget -> input(file, charset, List.of(reader)),
                        input -> adopt(input, input.readings().get(0)),
                        problem -> tab.notices().error(problem.in(name)));
    }

    /** Reads a tab's file again in the charset that the user names. */
    void reopen(Workbench<?> tab, Charset charset) {
        Origin origin = tab.session().origin();
        if (origin != null) {
            saving.beforeDropping(tab, () -> reload(tab, origin.file(), charset));
        }
    }

    /** Takes what was pasted or dropped: files are opened, and text goes on the board. */
    void receive(Clipboard offered) {
        if (offered.hasFiles()) {
            files(offered.getFiles().stream().map(File::toPath).toList());
        } else if (offered.hasString()) {
            paste(offered.getString());
        } else {
            tabs.current().notices().warning(Message.of("app.paste.empty"));
        }
    }

    /** Pasting is an edit, so it can be undone and needs no question. */
    private void paste(String content) {
        Message name = Message.of("app.pasted");
        List<Reader<?>> readers = tabs.readers();
        read(name, budget -> input(name, null, Text.of(content), readers), () -> {});
    }

    private static Input input(Path file, @Nullable Charset charset, List<Reader<?>> readers) throws BadInputException {
        byte[] bytes = Text.bytes(file);
        return input(
                FileNames.of(file),
                new Origin(file, false, Fingerprint.of(bytes)),
                Text.decode(bytes, charset),
                readers);
    }

    private static Input input(Object name, @Nullable Origin origin, Text text, List<Reader<?>> readers)
            throws BadInputException {
        return new Input(name, origin, Reader.readAny(text, readers));
    }

    private void read(Object name, Jobs.Work<Input> work, Runnable then) {
        Consumer<Input> done = input -> choose(input).ifPresentOrElse(reading -> take(input, reading, then), then);
        tabs.current()
                .session()
                .jobs()
                .start(Message.of("app.job.read", name), Budget.unlimited(), work, done, problem -> {
                    tabs.current().notices().error(problem.in(name));
                    then.run();
                });
    }

    /** The current tab's reading if there is one, else the only one, else the one that the user picks. */
    private Optional<Reading<?>> choose(Input input) {
        List<Reading<?>> readings = input.readings();
        Reading<?> first = readings.get(0);
        if (readings.size() == 1 || tabs.of(first.puzzle()).equals(tabs.current())) {
            return Optional.of(first);
        }
        List<String> titles = readings.stream()
                .map(reading -> Words.of(reading.puzzle().title()))
                .toList();
        int answer =
                prompts.ask(Message.of("app.which"), Message.of("app.which.detail", input.name()), titles, "ui.cancel");
        return answer < 0 ? Optional.empty() : Optional.of(readings.get(answer));
    }

    private void take(Input input, Reading<?> reading, Runnable then) {
        Runnable adopt = () -> {
            adopt(input, reading);
            then.run();
        };
        if (input.origin() == null) {
            adopt.run();
        } else {
            saving.beforeDropping(tabs.of(reading.puzzle()), adopt);
        }
    }

    private <B> void adopt(Input input, Reading<B> reading) {
        Workbench<B> tab = tabs.of(reading.puzzle());
        Document<B> document = new Document<>(reading.puzzle(), reading.format(), reading.boards(), reading.selected());
        Origin origin = input.origin();
        tabs.select(tab);
        if (origin != null) {
            tab.load(
                    document,
                    new Origin(origin.file(), reading.mayOverwrite(origin.file()), origin.fingerprint()),
                    Message.of("ui.untitled"));
            recent.add(origin.file());
        } else if (document.boards().size() > 1 || reading.source().kind().equals(FileKind.BOARD.suffix())) {
            tab.session().substitute(document);
        } else if (tab.session().document().boards().size() > 1) {
            tab.session().edit(document.board());
        } else {
            tab.session().substitute(tab.session().document().with(document.board()));
        }
        Message form = reading.source().isJudgesInput()
                ? Message.of("app.read.judge", reading.puzzle().title(reading.format()))
                : Message.of("app.read.own", reading.source().kind());
        tab.source()
                .set(Words.of(
                        origin == null ? "app.read.pasted" : "app.read.file",
                        form,
                        reading.source().charset().name()));
        report(tab, input, reading);
    }

    /** Shows the warnings, and offers the other puzzles that the text would fit. */
    private void report(Workbench<?> tab, Input input, Reading<?> reading) {
        Notices.Offer[] others = input.readings().stream()
                .filter(other -> !other.puzzle().equals(reading.puzzle()))
                .map(other -> new Notices.Offer(
                        Words.of("app.read.instead", other.puzzle().title()), () -> take(input, other, () -> {})))
                .toArray(Notices.Offer[]::new);
        List<Problem> warnings = reading.warnings();
        if (warnings.size() > 1) {
            String all = warnings.stream()
                    .map(warning -> Words.of(warning.in(input.name())))
                    .collect(Collectors.joining("\n"));
            Notices.Offer showAll = new Notices.Offer(
                    Words.of("app.warnings.show", warnings.size()),
                    () -> prompts.tell(Words.of("app.warnings"), new Label(all)));
            others = Stream.concat(Stream.of(showAll), Stream.of(others)).toArray(Notices.Offer[]::new);
        }
        if (!warnings.isEmpty()) {
            tab.notices().warning(warnings.get(0).in(input.name()), others);
        } else if (others.length > 0) {
            tab.notices().news(Message.of("app.read.as", reading.puzzle().title()), others);
        } else {
            tab.notices().clear();
        }
    }
}
