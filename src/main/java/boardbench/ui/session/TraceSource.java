package boardbench.ui.session;

import boardbench.puzzle.Trace;
import java.util.function.Consumer;
import javafx.util.Subscription;

/** Where the {@link Player} gets its steps: from the solution of the board, or from a program that runs on it. */
public interface TraceSource {
    /**
     * Gives {@code subscriber} the trace, at once or when a background job has loaded it, and then every later version.
     * Ending the subscription ends any such job.
     */
    Subscription subscribe(Consumer<Trace> subscriber);

    /** A source whose trace is ready, and never changes. */
    static TraceSource of(Trace trace) {
        return subscriber -> {
            subscriber.accept(trace);
            return Subscription.EMPTY;
        };
    }
}
