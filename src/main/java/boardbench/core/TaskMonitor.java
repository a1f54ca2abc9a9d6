package boardbench.core;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Gives a long-running task its time limit and its cancellation flag, and records the task's progress. */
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
        return new TaskMonitor(clampedNanos(time), null);
    }

    /** A monitor without a time limit. The task stops only if it is cancelled. */
    public static TaskMonitor unlimited() {
        return new TaskMonitor(Long.MAX_VALUE, null);
    }

    /** A monitor for a subtask, with its own time limit. It also stops when this monitor is cancelled or times out. */
    public TaskMonitor child(Duration time) {
        return new TaskMonitor(clampedNanos(time), this);
    }

    /** Unlike {@link Duration#toNanos}, this does not throw for a duration of centuries. */
    private static long clampedNanos(Duration time) {
        return TimeUnit.NANOSECONDS.convert(time);
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled || (parent != null && parent.isCancelled());
    }

    /** Whether the task should stop, because it was cancelled or has run out of time. */
    public boolean shouldStop() {
        return cancelled || System.nanoTime() - startNanos >= timeLimitNanos || (parent != null && parent.shouldStop());
    }

    /** Records progress from 0 to 1, and throws {@link CancellationException} if the task was cancelled. */
    public void reportProgress(double fraction) {
        progress = fraction;
        throwIfCancelled();
    }

    /** Uses the elapsed fraction of the time limit as the progress, for a search that cannot estimate its own. */
    public void reportElapsedTime() {
        progress = Math.min(1, (double) (System.nanoTime() - startNanos) / timeLimitNanos);
    }

    /** Throws {@link CancellationException} if the task was cancelled. Running out of time does not throw. */
    public void throwIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }

    /** The progress last reported, or a negative number if none was. */
    public double progress() {
        return progress;
    }

    /** Whether a step of this length would end within the time limit. */
    public boolean hasTimeFor(Duration step) {
        return System.nanoTime() - startNanos + step.toNanos() <= timeLimitNanos
                && (parent == null || parent.hasTimeFor(step));
    }
}
