package boardbench.app;

import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.DocumentReader;
import boardbench.document.Example;
import boardbench.document.FileNames;
import boardbench.document.ReadResult;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.puzzle.Puzzle;
import boardbench.ui.session.OpenDocument;
import boardbench.ui.tab.PuzzleTab;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** New, Open and the examples: everything that gives a tab a different document. */
final class OpenController {
    private final WindowManager manager;
    private final MainWindow window;

    OpenController(WindowManager manager, MainWindow window) {
        this.manager = manager;
        this.window = window;
    }

    <B> void newDocument(PuzzleTab<B> tab) {
        Document<B> current = tab.session().document();
        loadUntitled(Document.blank(current.puzzle(), current.format()), Message.of("ui.untitled"));
    }

    <B> void openExample(Example<B> example) {
        loadUntitled(example.document(), example.title());
    }

    /** Opens files one after the other, so that their questions never overlap. No file replaces another of the list. */
    void openFiles(List<Path> files, Runnable then) {
        openFiles(files, new HashSet<>(), then);
    }

    /** Reads a tab's file again, in a charset or for null in the detected one. The user has agreed to lose any edits. */
    <B> void reload(PuzzleTab<B> tab, Path file, @Nullable Charset charset) {
        Document<B> agreedToLose = tab.session().document();
        read(
                file,
                charset,
                List.of(agreedToLose.reader()),
                input -> {
                    if (tab.session().document().hasSameContent(agreedToLose)) {
                        show(window, input, input.results().get(0));
                    } else {
                        open(input, input.results().get(0), new HashSet<>(), () -> {});
                    }
                },
                () -> {});
    }

    void reopenWithCharset(PuzzleTab<?> tab, Charset charset) {
        SourceFile source = tab.session().openDocument().saveState().sourceFile();
        if (source != null) {
            window.saveController().confirmDiscard(tab, () -> reload(tab, source.file(), charset));
        }
    }

    private <B> void loadUntitled(Document<B> document, Message title) {
        chooseWindow(
                document.puzzle(),
                target -> {
                    PuzzleTab<B> tab = target.tabs().of(document.puzzle());
                    target.select(tab);
                    tab.load(document, null, title);
                    manager.rememberOpenFiles();
                },
                () -> {});
    }

    /** {@code filled} holds the tabs that earlier files of the list went to. */
    private void openFiles(List<Path> files, Set<PuzzleTab<?>> filled, Runnable then) {
        if (files.isEmpty()) {
            then.run();
            return;
        }
        Runnable rest = () -> openFiles(files.subList(1, files.size()), filled, then);
        read(
                files.get(0).toAbsolutePath().normalize(),
                null,
                window.tabs().readers(),
                input -> choosePuzzle(input).ifPresentOrElse(result -> open(input, result, filled, rest), rest),
                rest);
    }

    private void read(
            Path file,
            @Nullable Charset charset,
            List<DocumentReader<?>> readers,
            Consumer<LoadedInput> onRead,
            Runnable onFailure) {
        String name = FileNames.of(file);
        window.jobs()
                .start(
                        Message.of("app.job.read", name),
                        TaskMonitor.unlimited(),
                        monitor -> LoadedInput.read(file, charset, readers),
                        onRead,
                        problem -> {
                            window.tabs().current().notifications().showError(problem.withSource(name));
                            onFailure.run();
                        });
    }

    /** The current tab's puzzle if the file fits it, or else the only one that fits, or else the user's choice. */
    private Optional<ReadResult<?>> choosePuzzle(LoadedInput input) {
        ReadResult<?> first = input.results().get(0);
        if (input.results().size() == 1
                || window.tabs().of(first.puzzle()).equals(window.tabs().current())) {
            return Optional.of(first);
        }
        return input.askForPuzzle(
                window.dialogs(), Message.of("app.which"), Message.of("app.which.detail", input.name()), "app.tab");
    }

    private void open(LoadedInput input, ReadResult<?> result, Set<PuzzleTab<?>> filled, Runnable then) {
        SourceFile source = Objects.requireNonNull(input.source());
        Puzzle<?> puzzle = result.puzzle();
        Consumer<MainWindow> load = target -> {
            filled.add(show(target, input, result));
            then.run();
        };
        MainWindow holder = manager.windowWith(source.file(), puzzle).orElse(null);
        if (holder != null && isUnchanged(holder.tabs().of(puzzle), source)) {
            holder.select(holder.tabs().of(puzzle));
            filled.add(holder.tabs().of(puzzle));
            then.run();
        } else if (holder != null) {
            holder.openController().chooseWindow(puzzle, load, then);
        } else if (filled.contains(window.tabs().of(puzzle))) {
            load.accept(manager.newWindow());
        } else {
            chooseWindow(puzzle, load, then);
        }
    }

    private static boolean isUnchanged(PuzzleTab<?> tab, SourceFile onDisk) {
        SourceFile known = tab.session().openDocument().saveState().sourceFile();
        return known != null
                && known.hash().equals(onDisk.hash())
                && Objects.equals(known.chosenCharset(), onDisk.chosenCharset());
    }

    /** Finds the window for a new document of a puzzle: this one, unless the user keeps unsaved work in it. */
    private void chooseWindow(Puzzle<?> puzzle, Consumer<MainWindow> load, Runnable onCancel) {
        PuzzleTab<?> tab = window.tabs().of(puzzle);
        OpenDocument<?> current = tab.session().openDocument();
        if (!current.isUnsaved()) {
            load.accept(window);
            return;
        }
        window.select(tab);
        switch (window.dialogs()
                .ask(
                        Message.of("app.occupied", current.name()),
                        Message.of("app.occupied.detail"),
                        "app.occupied.newWindow",
                        "app.unsaved.save",
                        "app.unsaved.discard",
                        "ui.cancel")) {
            case "app.occupied.newWindow" -> load.accept(manager.newWindow());
            case "app.unsaved.save" -> window.saveController().save(tab, () -> chooseWindow(puzzle, load, onCancel));
            case "app.unsaved.discard" -> load.accept(window);
            default -> onCancel.run();
        }
    }

    private PuzzleTab<?> show(MainWindow target, LoadedInput input, ReadResult<?> result) {
        PuzzleTab<?> tab = input.loadInto(target.tabs(), result);
        target.select(tab);
        input.report(
                tab,
                result,
                target.dialogs(),
                other -> target.openController().open(input, other, new HashSet<>(), () -> {}));
        manager.recentFiles().add(Objects.requireNonNull(input.source()).file());
        manager.rememberOpenFiles();
        return tab;
    }
}
