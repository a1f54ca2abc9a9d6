package boardbench.ui.session;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import java.io.IOException;
import javafx.concurrent.Task;

/** A JavaFX task whose work is cancelled, and reports its progress, through a {@link TaskMonitor}. */
public final class Job<R> extends Task<R> {
    private final Message description;
    private final TaskMonitor monitor;
    private final JobRunner.Work<R> work;
    private final boolean cancellable;
    private final long startNanos = System.nanoTime();

    Job(Message description, TaskMonitor monitor, JobRunner.Work<R> work, boolean cancellable) {
        this.description = description;
        this.monitor = monitor;
        this.work = work;
        this.cancellable = cancellable;
    }

    public Message description() {
        return description;
    }

    /** The progress from 0 to 1, or a negative number if it is unknown. */
    public double reportedProgress() {
        return monitor.progress();
    }

    /** Whether the user may cancel the job. A save always runs to its end. */
    public boolean isCancellable() {
        return cancellable;
    }

    public long ageInMillis() {
        return (System.nanoTime() - startNanos) / 1_000_000;
    }

    /** Runs {@code action} if the job ends without delivering a result, because it is cancelled or fails. */
    public void onAborted(Runnable action) {
        stateProperty().subscribe((before, state) -> {
            if (state == State.FAILED
                    || state == State.CANCELLED
                    || (state == State.SUCCEEDED && monitor.isCancelled())) {
                action.run();
            }
        });
    }

    /** Asks the work to stop. Its thread is never interrupted, since that would close any file channel it has open. */
    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        monitor.cancel();
        return super.cancel(false);
    }

    @Override
    protected R call() throws IOException, BadInputException {
        return work.run(monitor);
    }
}
