package boardbench.board;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** What a long call may spend: it watches the deadline and cancellation, and reports how far it has come. */
public final class Budget {
    /** How long a search may run unless the user says otherwise. */
    public static final Duration USUAL = Duration.ofSeconds(60);

    private final long start = System.nanoTime();
    private final long nanoseconds;
    private volatile boolean cancelled;
    private volatile double progress = -1;

    private Budget(long nanoseconds) {
        this.nanoseconds = nanoseconds;
    }

    public static Budget of(Duration time) {
        return new Budget(time.toNanos());
    }

    /** A budget that only cancellation ends. */
    public static Budget unlimited() {
        return new Budget(Long.MAX_VALUE);
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Whether the call should give up. */
    public boolean isSpent() {
        return cancelled || System.nanoTime() - start >= nanoseconds;
    }

    /** Reports progress from 0 to 1, and stops if cancelled. */
    public void reach(double fraction) {
        progress = fraction;
        stopIfCancelled();
    }

    /** Unwinds a cancelled call with a {@link CancellationException}. */
    public void stopIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    /** The progress last reported, or a negative number if none was. */
    public double progress() {
        return progress;
    }
}
