package boardbench.ui.session;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;

/** Work that is running off the UI thread. */
public final class Job {
    private final Message title;
    private final TaskMonitor monitor;
    private final boolean cancellable;
    private final long started = System.nanoTime();
    private Runnable afterUserCancels = () -> {};

    Job(Message title, TaskMonitor monitor, boolean cancellable) {
        this.title = title;
        this.monitor = monitor;
        this.cancellable = cancellable;
    }

    public Message title() {
        return title;
    }

    /** From 0 to 1, or negative if unknown. */
    public double progress() {
        return monitor.progress();
    }

    public boolean isCancellable() {
        return cancellable;
    }

    /** Asks the work to stop, and drops its result. */
    public void cancel() {
        monitor.cancel();
    }

    void onUserCancel(Runnable action) {
        afterUserCancels = action;
    }

    public void cancelByUser() {
        if (!monitor.isCancelled()) {
            cancel();
            afterUserCancels.run();
        }
    }

    public long ageInMillis() {
        return (System.nanoTime() - started) / 1_000_000;
    }
}
