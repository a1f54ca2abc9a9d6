package boardbench.app;

import boardbench.board.IoCause;
import boardbench.board.Message;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.Origin;
import boardbench.document.Recovery;
import boardbench.puzzle.Puzzle;
import boardbench.ui.Jobs;
import boardbench.ui.Session;
import boardbench.ui.Workbench;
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

    private final Tabs tabs;
    private final Prompts prompts;
    private final Recovery recovery;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, Jobs::daemon);

    /** For each puzzle, what is still to be done about its copy. */
    private final Map<String, Chore> pending = new ConcurrentHashMap<>();

    private final AtomicBoolean scheduled = new AtomicBoolean();
    private final AtomicBoolean failing = new AtomicBoolean();

    private interface Chore {
        void run() throws IOException;
    }

    Autosave(Tabs tabs, Prompts prompts, Path folder) {
        this.tabs = tabs;
        this.prompts = prompts;
        recovery = new Recovery(folder);
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        tabs.all().forEach(tab -> tab.session().watch(() -> note(tab.session())));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // flush reports its own failures.
    private void note(Session<?> session) {
        Document<?> document = session.document();
        Origin origin = session.origin();
        Chore chore =
                session.isUnsaved() ? () -> recovery.keep(document, origin) : () -> recovery.forget(document.puzzle());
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
                    Platform.runLater(
                            () -> tabs.current().notices().warning(Message.of("app.recovery.failed", IoCause.of(e))));
                }
            }
        }
    }

    /** Ends a run in which all work was saved or given up. */
    synchronized void close() {
        writer.shutdown();
        pending.clear();
        try (recovery) {
            for (Workbench<?> tab : tabs.all()) {
                recovery.forget(tab.session().puzzle());
            }
        } catch (IOException e) {
            // A copy that stays is offered at the next start, where it can be discarded.
        }
    }

    /** Offers the work that earlier runs left, and then runs {@code then}. */
    void offerOrphans(Runnable then) {
        jobs().queue(
                        Message.of("app.job.recover"),
                        budget -> recovery.claimOrphans(),
                        found -> offer(found, then),
                        problem -> {
                            tabs.current().notices().warning(Message.of("app.recovery.unreadable", problem.message()));
                            then.run();
                        });
    }

    /** A tab holds one piece of work, so a second copy for it waits for the next start. */
    private void offer(List<Recovery.Orphan> orphans, Runnable then) {
        if (orphans.isEmpty()) {
            then.run();
            return;
        }
        Recovery.Orphan orphan = orphans.get(0);
        Runnable rest = () -> offer(orphans.subList(1, orphans.size()), then);
        Workbench<?> tab = tabs.named(orphan.puzzleId()).orElse(null);
        if (tab == null || tab.session().isUnsaved()) {
            rest.run();
            return;
        }
        Origin origin = orphan.origin();
        Object name = origin == null ? Message.of("ui.untitled") : FileNames.of(origin.file());
        String time = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")
                .format(orphan.time().atZone(ZoneId.systemDefault()));
        Message question = Message.of("app.recovery", tab.session().puzzle().title());
        switch (prompts.ask(
                question,
                Message.of("app.recovery.detail", name, time),
                "app.recovery.restore",
                "app.recovery.discard",
                "app.recovery.later")) {
            case "app.recovery.restore" -> restore(tab, orphan, rest);
            case "app.recovery.discard" ->
                jobs().queue(
                                Message.of("app.job.recover"),
                                budget -> discard(orphan),
                                done -> rest.run(),
                                problem -> rest.run());
            default -> rest.run();
        }
    }

    private <B> void restore(Workbench<B> tab, Recovery.Orphan orphan, Runnable then) {
        Puzzle<B> puzzle = tab.session().puzzle();
        Consumer<Document<B>> show = document -> {
            tabs.select(tab);
            tab.load(document, orphan.origin(), Message.of("ui.untitled"));
            tab.session().stored(null, orphan.origin());
            // The old copy goes only once this run has its own.
            Jobs.Work<Recovery.Orphan> takeOver = budget -> {
                flush();
                return failing.get() ? orphan : discard(orphan);
            };
            jobs().queue(Message.of("app.job.recover"), takeOver, done -> then.run(), problem -> then.run());
        };
        jobs().queue(Message.of("app.job.recover"), budget -> orphan.read(puzzle), show, problem -> {
            tabs.current().notices().error(Message.of("app.recovery.unreadable", problem.in(orphan.copy())));
            then.run();
        });
    }

    private Recovery.Orphan discard(Recovery.Orphan orphan) throws IOException {
        recovery.discard(orphan);
        return orphan;
    }

    private Jobs jobs() {
        return tabs.current().session().jobs();
    }
}
