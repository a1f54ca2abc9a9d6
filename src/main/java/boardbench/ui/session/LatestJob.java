package boardbench.ui.session;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A question that is answered off the UI thread, of which only the latest counts. */
public final class LatestJob<T> {
    private final JobRunner jobs;
    private final Message title;
    private final Duration limit;
    private @Nullable Job job;

    public LatestJob(JobRunner jobs, Message title, Duration limit) {
        this.jobs = jobs;
        this.title = title;
        this.limit = limit;
    }

    public void start(JobRunner.Work<T> question, Consumer<T> answered) {
        start(question, answered, JobRunner.FailureHandler.UNEXPECTED);
    }

    public void start(JobRunner.Work<T> question, Consumer<T> answered, JobRunner.FailureHandler refused) {
        cancel();
        job = jobs.start(title, TaskMonitor.withTimeLimit(limit), question, answered, refused);
    }

    /** Gives up the question under way, whose answer will not be heard. */
    public void cancel() {
        if (job != null) {
            job.cancel();
            job = null;
        }
    }
}
