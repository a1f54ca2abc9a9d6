package boardbench.app;

import boardbench.core.IoErrorMessages;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.RecoveryStore;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.puzzle.Puzzle;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Keeps recovery copies of unsaved work in the background, and offers those that a crash left. */
final class Autosave {
    /** Edits within this time of the first share one copy. */
    private static final long DELAY_MILLIS = 1000;

    private final PuzzleTabs tabs;
    private final Dialogs dialogs;
    private final RecoveryStore recovery;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, JobRunner::daemonThread);

    /** For each puzzle, what is still to be done about its copy. */
    private final Map<String, PendingWrite> pending = new ConcurrentHashMap<>();

    private final AtomicBoolean scheduled = new AtomicBoolean();
    private final AtomicBoolean failing = new AtomicBoolean();

    private interface PendingWrite {
        void run() throws IOException;
    }

    Autosave(PuzzleTabs tabs, Dialogs dialogs, Path folder) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        recovery = new RecoveryStore(folder);
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        tabs.all().forEach(tab -> tab.session().subscribe(() -> note(tab.session())));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // flush reports its own failures.
    private void note(Session<?, ?> session) {
        Document<?> document = session.document();
        SourceFile sourceFile = session.openDocument().saveState().sourceFile();
        PendingWrite chore = session.openDocument().isUnsaved()
                ? () -> recovery.save(document, sourceFile)
                : () -> recovery.remove(document.puzzle());
        pending.put(document.puzzle().id(), chore);
        if (!writer.isShutdown() && scheduled.compareAndSet(false, true)) {
            writer.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Brings the copies up to date. A failure is reported once, until copying works again. */
    synchronized void flush() {
        scheduled.set(false);
        for (String id : List.copyOf(pending.keySet())) {
            try {
                Objects.requireNonNull(pending.remove(id)).run();
                failing.set(false);
            } catch (IOException e) {
                if (!failing.getAndSet(true)) {
                    Platform.runLater(() -> tabs.current()
                            .notifications()
                            .showWarning(Message.of("app.recovery.failed", IoErrorMessages.of(e))));
                }
            }
        }
    }

    /** Ends a run in which all work was saved or given up. */
    synchronized void close() {
        writer.shutdown();
        pending.clear();
        try (recovery) {
            for (PuzzleTab<?> tab : tabs.all()) {
                recovery.remove(tab.session().puzzle());
            }
        } catch (IOException e) {
            // A copy that stays is offered at the next start, where it can be discarded.
        }
    }

    /** Offers the work that earlier runs left, and then runs {@code then}. */
    void offerOrphans(Runnable then) {
        jobs().enqueue(
                        Message.of("app.job.recover"),
                        monitor -> recovery.claimOrphans(),
                        found -> offer(found, then),
                        problem -> {
                            tabs.current()
                                    .notifications()
                                    .showWarning(Message.of("app.recovery.unreadable", problem.message()));
                            then.run();
                        });
    }

    /** A tab holds one piece of work, so a second copy for it waits for the next start. */
    private void offer(List<RecoveryStore.Orphan> orphans, Runnable then) {
        if (orphans.isEmpty()) {
            then.run();
            return;
        }
        RecoveryStore.Orphan orphan = orphans.get(0);
        Runnable rest = () -> offer(orphans.subList(1, orphans.size()), then);
        PuzzleTab<?> tab = tabs.find(orphan.puzzleId()).orElse(null);
        if (tab == null || tab.session().openDocument().isUnsaved()) {
            rest.run();
            return;
        }
        SourceFile sourceFile = orphan.sourceFile();
        Object name = sourceFile == null ? Message.of("ui.untitled") : FileNames.of(sourceFile.file());
        String time = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")
                .format(orphan.time().atZone(ZoneId.systemDefault()));
        Message question = Message.of("app.recovery", tab.session().puzzle().title());
        switch (dialogs.ask(
                question,
                Message.of("app.recovery.detail", name, time),
                "app.recovery.restore",
                "app.recovery.discard",
                "app.recovery.later")) {
            case "app.recovery.restore" -> restore(tab, orphan, rest);
            case "app.recovery.discard" ->
                jobs().enqueue(
                                Message.of("app.job.recover"),
                                monitor -> discard(orphan),
                                done -> rest.run(),
                                problem -> rest.run());
            default -> rest.run();
        }
    }

    private <B> void restore(PuzzleTab<B> tab, RecoveryStore.Orphan orphan, Runnable then) {
        Puzzle<B> puzzle = tab.session().puzzle();
        Consumer<Document<B>> show = document -> {
            tabs.select(tab);
            tab.load(document, orphan.sourceFile(), Message.of("ui.untitled"));
            tab.session().openDocument().saveState().markSaved(null, orphan.sourceFile());
            // The old copy goes only once this run has its own.
            JobRunner.Work<RecoveryStore.Orphan> takeOver = monitor -> {
                flush();
                return failing.get() ? orphan : discard(orphan);
            };
            jobs().enqueue(Message.of("app.job.recover"), takeOver, done -> then.run(), problem -> then.run());
        };
        jobs().enqueue(Message.of("app.job.recover"), monitor -> orphan.read(puzzle), show, problem -> {
            tabs.current()
                    .notifications()
                    .showError(Message.of("app.recovery.unreadable", problem.withSource(orphan.copy())));
            then.run();
        });
    }

    private RecoveryStore.Orphan discard(RecoveryStore.Orphan orphan) throws IOException {
        recovery.discard(orphan);
        return orphan;
    }

    private JobRunner jobs() {
        return tabs.current().session().jobs();
    }
}
