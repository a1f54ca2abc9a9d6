package boardbench.ui;

import boardbench.board.Budget;
import boardbench.board.Message;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A question that is answered off the UI thread, of which only the latest counts. */
public final class Inquiry<T> {
    private final Jobs jobs;
    private final Message title;
    private final Duration limit;
    private @Nullable Job job;

    public Inquiry(Jobs jobs, Message title, Duration limit) {
        this.jobs = jobs;
        this.title = title;
        this.limit = limit;
    }

    public void ask(Jobs.Work<T> question, Consumer<T> answered) {
        ask(question, answered, Jobs.Failure.UNEXPECTED);
    }

    public void ask(Jobs.Work<T> question, Consumer<T> answered, Jobs.Failure refused) {
        drop();
        job = jobs.start(title, Budget.of(limit), question, answered, refused);
    }

    /** Gives up the question under way, whose answer will not be heard. */
    public void drop() {
        if (job != null) {
            job.cancel();
            job = null;
        }
    }
}
