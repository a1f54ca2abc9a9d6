package boardbench.ui.session;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Runs work off the UI thread, and hands its result back to that thread. */
public final class JobRunner {
    private final ExecutorService any = Executors.newCachedThreadPool(JobRunner::daemonThread);
    private final ExecutorService inOrder = Executors.newSingleThreadExecutor(JobRunner::daemonThread);
    private final ObservableList<Job> running = FXCollections.observableArrayList();

    /** Work that may read or write files. */
    public interface Work<T> {
        T run(TaskMonitor monitor) throws IOException, BadInputException;
    }

    /** Is told why work failed. Any other exception is a fault, and goes to the handler of uncaught ones. */
    public interface FailureHandler {
        /** For work that has no reason to fail. */
        FailureHandler UNEXPECTED = new FailureHandler() {
            @Override
            public void onBadInput(InputProblem problem) {
                throw new IllegalStateException(problem.toString());
            }
        };

        void onBadInput(InputProblem problem);

        default void onIoError(IOException cause) {
            onBadInput(InputProblem.of(IoErrorMessages.of(cause)));
        }
    }

    public static Thread daemonThread(Runnable work) {
        Thread thread = new Thread(work, "boardbench-background");
        thread.setDaemon(true);
        return thread;
    }

    public ObservableList<Job> running() {
        return running;
    }

    /** Starts work that can be cancelled. Neither callback runs after that. */
    public <T> Job start(Message title, TaskMonitor monitor, Work<T> work, Consumer<T> done, FailureHandler failed) {
        return submit(any, new Job(title, monitor, true), monitor, work, done, failed);
    }

    /** Starts work that runs to its end, after all that was started this way before it, as saves must. */
    public <T> void enqueue(Message title, Work<T> work, Consumer<T> done, FailureHandler failed) {
        TaskMonitor monitor = TaskMonitor.unlimited();
        submit(inOrder, new Job(title, monitor, false), monitor, work, done, failed);
    }

    private <T> Job submit(
            Executor executor, Job job, TaskMonitor monitor, Work<T> work, Consumer<T> done, FailureHandler failed) {
        running.add(job);
        executor.execute(() -> {
            Runnable outcome = attempt(monitor, work, done, failed);
            Platform.runLater(() -> {
                running.remove(job);
                if (!monitor.isCancelled()) {
                    outcome.run();
                }
            });
        });
        return job;
    }

    private static <T> Runnable attempt(TaskMonitor monitor, Work<T> work, Consumer<T> done, FailureHandler failed) {
        try {
            T result = work.run(monitor);
            return () -> done.accept(result);
        } catch (BadInputException e) {
            return () -> failed.onBadInput(e.problem());
        } catch (IOException e) {
            return () -> failed.onIoError(e);
        } catch (RuntimeException | OutOfMemoryError e) {
            return () -> {
                throw e;
            };
        }
    }
}
