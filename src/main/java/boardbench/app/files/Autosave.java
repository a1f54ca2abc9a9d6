package boardbench.app.files;

import boardbench.document.Document;
import boardbench.document.RecoveryStore;
import boardbench.document.SourceFile;
import boardbench.puzzle.Puzzle;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.SaveState;
import boardbench.ui.session.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.util.Subscription;

/** Keeps a recovery copy of every unsaved document of every window. The copies are written in the background. */
public final class Autosave {
    /** Edits within this time of the first one are written together. */
    private static final long DELAY_MILLIS = 1000;

    private final RecoveryStore store;
    private final Consumer<IOException> onFailure;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, JobRunner::daemonThread);

    /** The latest write or deletion that is still to be done, by document id. */
    private final Map<UUID, PendingWrite> pending = new ConcurrentHashMap<>();

    private final AtomicBoolean scheduled = new AtomicBoolean();
    private boolean failing;

    private interface PendingWrite {
        void run() throws IOException;
    }

    /** {@code onFailure} is called on a background thread, and only once until a copy succeeds again. */
    public Autosave(Path folder, Consumer<IOException> onFailure) {
        store = new RecoveryStore(folder);
        this.onFailure = onFailure;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    RecoveryStore store() {
        return store;
    }

    /** Keeps a copy of a session's document while it is unsaved. Ending the subscription deletes the copy. */
    public Subscription track(Session<?, ?> session) {
        SaveState<?> state = session.openDocument().saveState();
        AtomicReference<UUID> trackedId = new AtomicReference<>(state.id());
        Subscription changes = session.subscribe(() -> {
            UUID id = state.id();
            UUID previousId = trackedId.getAndSet(id);
            if (!previousId.equals(id)) {
                scheduleRemoval(previousId, session.puzzle());
            }
            Document<?> document = session.document();
            SourceFile source = state.sourceFile();
            if (session.openDocument().isUnsaved()) {
                schedule(id, () -> store.save(id, document, source));
            } else {
                scheduleRemoval(id, session.puzzle());
            }
        });
        return changes.and(() -> scheduleRemoval(state.id(), session.puzzle()));
    }

    /** Brings the copies up to date, and returns whether all of them were written. A failed one is tried again later. */
    public synchronized boolean flush() {
        scheduled.set(false);
        boolean succeeded = true;
        for (Map.Entry<UUID, PendingWrite> entry : Map.copyOf(pending).entrySet()) {
            try {
                entry.getValue().run();
                pending.remove(entry.getKey(), entry.getValue());
            } catch (IOException e) {
                if (!failing && succeeded) {
                    onFailure.accept(e);
                }
                succeeded = false;
            }
        }
        failing = !succeeded;
        return succeeded;
    }

    /** Finishes the pending writes and deletions, and releases the recovery folder. */
    public synchronized void close() {
        writer.shutdown();
        flush();
        try {
            store.close();
        } catch (IOException e) {
            // A copy that stays behind is offered at the next start, where it can be discarded.
        }
    }

    private void scheduleRemoval(UUID id, Puzzle<?> puzzle) {
        schedule(id, () -> store.remove(id, puzzle));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // flush reports its own failures.
    private void schedule(UUID id, PendingWrite write) {
        pending.put(id, write);
        if (!writer.isShutdown() && scheduled.compareAndSet(false, true)) {
            writer.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }
}
