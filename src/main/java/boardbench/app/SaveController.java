package boardbench.app;

import boardbench.document.Document;
import boardbench.document.DocumentFileType;
import boardbench.document.FileHash;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Save and Save As, and the question before unsaved work is replaced. */
final class SaveController {
    private final PuzzleTabs tabs;
    private final Dialogs dialogs;
    private final SaveFileChooser fileChooser;
    private final RecentFiles recent;

    SaveController(PuzzleTabs tabs, Dialogs dialogs, SaveFileChooser fileChooser, RecentFiles recent) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.fileChooser = fileChooser;
        this.recent = recent;
    }

    /** Runs {@code then} once the tab's work is saved or the user has given it up. */
    void confirmClose(PuzzleTab<?> tab, Runnable then) {
        Session<?, ?> session = tab.session();
        if (!session.openDocument().isUnsaved()) {
            then.run();
            return;
        }
        tabs.select(tab);
        Message question = Message.of("app.unsaved", session.openDocument().name());
        Message explanation = Message.of("app.unsaved.detail", session.puzzle().title());
        switch (dialogs.ask(question, explanation, "app.unsaved.save", "app.unsaved.discard", "ui.cancel")) {
            // An edit made while the file was being written is unsaved in its turn.
            case "app.unsaved.save" -> save(tab, () -> confirmClose(tab, then));
            case "app.unsaved.discard" -> then.run();
            default -> {}
        }
    }

    /** Saves to the tab's own file. One that was imported or repaired is never written to, so that becomes Save As. */
    void save(PuzzleTab<?> tab, Runnable then) {
        SourceFile sourceFile = tab.session().openDocument().saveState().sourceFile();
        if (sourceFile == null || !sourceFile.overwritable()) {
            saveAs(tab, then);
            return;
        }
        UUID documentId = tab.session().openDocument().saveState().id();
        Consumer<FileHash> decide = found -> {
            // An earlier save may have ended meanwhile, so what is known of the file is looked up anew.
            SourceFile known = tab.session().openDocument().saveState().sourceFile();
            if (known == null || !tab.session().openDocument().saveState().id().equals(documentId)) {
                return;
            }
            if (found.equals(known.hash()) || found.equals(FileHash.ABSENT)) {
                write(tab, known.file(), then);
            } else {
                resolveConflict(tab, known.file(), then);
            }
        };
        tab.session()
                .jobs()
                .enqueue(
                        Message.of("app.job.check"),
                        monitor -> FileHash.onDisk(sourceFile.file()),
                        decide,
                        JobRunner.FailureHandler.UNEXPECTED);
    }

    void saveAs(PuzzleTab<?> tab, Runnable then) {
        List<String> suffixes =
                new ArrayList<>(DocumentFileType.lossless(tab.session().puzzle()).stream()
                        .map(DocumentFileType::suffix)
                        .toList());
        SourceFile sourceFile = tab.session().openDocument().saveState().sourceFile();
        // Work from another program's file is offered that community's kind first, under a name that leaves the
        // original alone.
        boolean imported = sourceFile != null && !sourceFile.overwritable();
        if (sourceFile != null && !FileNames.hasSuffix(sourceFile.file(), DocumentFileType.BOARD.suffix())) {
            Collections.reverse(suffixes);
        }
        boolean clashes = imported && sourceFile != null && FileNames.hasSuffix(sourceFile.file(), suffixes.get(0));
        fileChooser.pick(tab, clashes ? "-edited" : "", suffixes).ifPresent(file -> write(tab, file, then));
    }

    private void resolveConflict(PuzzleTab<?> tab, Path file, Runnable then) {
        Message question = Message.of("app.changed", FileNames.of(file));
        switch (dialogs.ask(
                question, Message.of("app.changed.saving"), "app.file.saveAs", "app.changed.overwrite", "ui.cancel")) {
            case "app.file.saveAs" -> saveAs(tab, then);
            case "app.changed.overwrite" -> write(tab, file, then);
            default -> {}
        }
    }

    private <B> void write(PuzzleTab<B> tab, Path file, Runnable then) {
        Session<B, ?> session = tab.session();
        Document<B> document = session.document();
        UUID documentId = session.openDocument().saveState().id();
        Consumer<FileHash> done = written -> {
            recent.add(file);
            if (session.openDocument().saveState().id().equals(documentId)) {
                session.openDocument().saveState().markSaved(document, new SourceFile(file, true, written));
                tab.notifications().clear();
                tab.statusMessageProperty().set(Messages.format("app.saved", FileNames.of(file)));
                then.run();
            }
        };
        session.jobs()
                .enqueue(
                        Message.of("app.job.write", FileNames.of(file)),
                        monitor -> DocumentFileType.forSaving(document.puzzle(), file)
                                .save(document, file),
                        done,
                        SaveFileChooser.failure(tab, file));
    }
}
