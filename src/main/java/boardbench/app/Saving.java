package boardbench.app;

import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.document.Document;
import boardbench.document.FileKind;
import boardbench.document.FileNames;
import boardbench.document.Fingerprint;
import boardbench.document.Origin;
import boardbench.ui.Jobs;
import boardbench.ui.Session;
import boardbench.ui.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Save and Save As, and the question before unsaved work is replaced. */
final class Saving {
    private final Tabs tabs;
    private final Prompts prompts;
    private final Targets targets;
    private final RecentFiles recent;

    Saving(Tabs tabs, Prompts prompts, Targets targets, RecentFiles recent) {
        this.tabs = tabs;
        this.prompts = prompts;
        this.targets = targets;
        this.recent = recent;
    }

    /** Runs {@code then} once the tab's work is saved or the user has given it up. */
    void beforeDropping(Workbench<?> tab, Runnable then) {
        Session<?> session = tab.session();
        if (!session.isUnsaved()) {
            then.run();
            return;
        }
        tabs.select(tab);
        Message question = Message.of("app.unsaved", session.name());
        Message explanation = Message.of("app.unsaved.detail", session.puzzle().title());
        switch (prompts.ask(question, explanation, "app.unsaved.save", "app.unsaved.discard", "ui.cancel")) {
            // An edit made while the file was being written is unsaved in its turn.
            case "app.unsaved.save" -> save(tab, () -> beforeDropping(tab, then));
            case "app.unsaved.discard" -> then.run();
            default -> {}
        }
    }

    /** Saves to the tab's own file. One that was imported or repaired is never written to, so that becomes Save As. */
    void save(Workbench<?> tab, Runnable then) {
        Origin origin = tab.session().origin();
        if (origin == null || !origin.own()) {
            saveAs(tab, then);
            return;
        }
        int generation = tab.session().generation();
        Consumer<Fingerprint> decide = found -> {
            // An earlier save may have ended meanwhile, so what is known of the file is looked up anew.
            Origin known = tab.session().origin();
            if (known == null || tab.session().generation() != generation) {
                return;
            }
            if (found.equals(known.fingerprint()) || found.equals(Fingerprint.ABSENT)) {
                write(tab, known.file(), then);
            } else {
                resolveConflict(tab, known.file(), then);
            }
        };
        tab.session()
                .jobs()
                .queue(
                        Message.of("app.job.check"),
                        budget -> Fingerprint.onDisk(origin.file()),
                        decide,
                        Jobs.Failure.UNEXPECTED);
    }

    void saveAs(Workbench<?> tab, Runnable then) {
        List<String> suffixes = new ArrayList<>(FileKind.whole(tab.session().puzzle()).stream()
                .map(FileKind::suffix)
                .toList());
        Origin origin = tab.session().origin();
        // Work from another program's file is offered that community's kind first, under a name that leaves the
        // original alone.
        boolean imported = origin != null && !origin.own();
        if (origin != null && !FileNames.hasSuffix(origin.file(), FileKind.BOARD.suffix())) {
            Collections.reverse(suffixes);
        }
        boolean clashes = imported && origin != null && FileNames.hasSuffix(origin.file(), suffixes.get(0));
        targets.pick(tab, clashes ? "-edited" : "", suffixes).ifPresent(file -> write(tab, file, then));
    }

    private void resolveConflict(Workbench<?> tab, Path file, Runnable then) {
        Message question = Message.of("app.changed", FileNames.of(file));
        switch (prompts.ask(
                question, Message.of("app.changed.saving"), "app.file.saveAs", "app.changed.overwrite", "ui.cancel")) {
            case "app.file.saveAs" -> saveAs(tab, then);
            case "app.changed.overwrite" -> write(tab, file, then);
            default -> {}
        }
    }

    private <B> void write(Workbench<B> tab, Path file, Runnable then) {
        Session<B> session = tab.session();
        Document<B> document = session.document();
        int generation = session.generation();
        Consumer<Fingerprint> done = written -> {
            recent.add(file);
            if (session.generation() == generation) {
                session.stored(document, new Origin(file, true, written));
                tab.notices().clear();
                tab.source().set(Words.of("app.saved", FileNames.of(file)));
                then.run();
            }
        };
        session.jobs()
                .queue(
                        Message.of("app.job.write", FileNames.of(file)),
                        budget -> FileKind.toSave(document.puzzle(), file).save(document, file),
                        done,
                        Targets.failure(tab, file));
    }
}
