package boardbench.board;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** What a long call may spend: it watches the deadline and cancellation, and reports how far it has come. */
public final class Budget {
    /** How long a search may run unless the user says otherwise. */
    public static final Duration USUAL = Duration.ofSeconds(60);

    private final long start = System.nanoTime();
    private final long nanoseconds;
    private final @Nullable Budget outer;
    private volatile boolean cancelled;
    private volatile double progress = -1;

    private Budget(long nanoseconds, @Nullable Budget outer) {
        this.nanoseconds = nanoseconds;
        this.outer = outer;
    }

    public static Budget of(Duration time) {
        return new Budget(time.toNanos(), null);
    }

    /** A budget that only cancellation ends. */
    public static Budget unlimited() {
        return new Budget(Long.MAX_VALUE, null);
    }

    /** A part of this budget, which is cancelled with it. */
    public Budget atMost(Duration time) {
        return new Budget(time.toNanos(), this);
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled || (outer != null && outer.isCancelled());
    }

    /** Whether the call should give up. */
    public boolean isSpent() {
        return cancelled || System.nanoTime() - start >= nanoseconds || (outer != null && outer.isSpent());
    }

    /** Reports progress from 0 to 1, and stops if cancelled. */
    public void reach(double fraction) {
        progress = fraction;
        stopIfCancelled();
    }

    /** Reports the share of the time that is gone, for a search that cannot tell how near it is to an answer. */
    public void showTimeSpent() {
        progress = Math.min(1, (double) (System.nanoTime() - start) / nanoseconds);
    }

    /** Unwinds a cancelled call with a {@link CancellationException}. */
    public void stopIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }

    /** The progress last reported, or a negative number if none was. */
    public double progress() {
        return progress;
    }
}
