package boardbench.ui;

import boardbench.board.Budget;
import boardbench.board.Message;

/** Work that is running off the UI thread. */
public final class Job {
    private final Message title;
    private final Budget budget;
    private final boolean cancellable;
    private final long started = System.nanoTime();
    private Runnable afterUserCancels = () -> {};

    Job(Message title, Budget budget, boolean cancellable) {
        this.title = title;
        this.budget = budget;
        this.cancellable = cancellable;
    }

    public Message title() {
        return title;
    }

    /** From 0 to 1, or negative if unknown. */
    public double progress() {
        return budget.progress();
    }

    public boolean isCancellable() {
        return cancellable;
    }

    /** Asks the work to stop, and drops its result. */
    public void cancel() {
        budget.cancel();
    }

    void onUserCancel(Runnable action) {
        afterUserCancels = action;
    }

    void cancelByUser() {
        if (!budget.isCancelled()) {
            cancel();
            afterUserCancels.run();
        }
    }

    long ageInMillis() {
        return (System.nanoTime() - started) / 1_000_000;
    }
}
