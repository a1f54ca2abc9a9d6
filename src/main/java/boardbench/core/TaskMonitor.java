package boardbench.core;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** What a long call may spend: it watches the deadline and cancellation, and reports how far it has come. */
public final class TaskMonitor {
    /** How long a search may run unless the user says otherwise. */
    public static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);

    private final long startNanos = System.nanoTime();
    private final long timeLimitNanos;
    private final @Nullable TaskMonitor parent;
    private volatile boolean cancelled;
    private volatile double progress = -1;

    private TaskMonitor(long timeLimitNanos, @Nullable TaskMonitor parent) {
        this.timeLimitNanos = timeLimitNanos;
        this.parent = parent;
    }

    public static TaskMonitor withTimeLimit(Duration time) {
        return new TaskMonitor(time.toNanos(), null);
    }

    /** A budget that only cancellation ends. */
    public static TaskMonitor unlimited() {
        return new TaskMonitor(Long.MAX_VALUE, null);
    }

    /** A part of this budget, which is cancelled with it. */
    public TaskMonitor child(Duration time) {
        return new TaskMonitor(time.toNanos(), this);
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled || (parent != null && parent.isCancelled());
    }

    /** Whether the call should give up. */
    public boolean shouldStop() {
        return cancelled || System.nanoTime() - startNanos >= timeLimitNanos || (parent != null && parent.shouldStop());
    }

    /** Reports progress from 0 to 1, and stops if cancelled. */
    public void reportProgress(double fraction) {
        progress = fraction;
        throwIfCancelled();
    }

    /** Reports the share of the time that is gone, for a search that cannot tell how near it is to an answer. */
    public void reportElapsedTime() {
        progress = Math.min(1, (double) (System.nanoTime() - startNanos) / timeLimitNanos);
    }

    /** Unwinds a cancelled call with a {@link CancellationException}. */
    public void throwIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }

    /** The progress last reported, or a negative number if none was. */
    public double progress() {
        return progress;
    }
}
