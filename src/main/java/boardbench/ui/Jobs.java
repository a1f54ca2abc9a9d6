package boardbench.ui;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.IoCause;
import boardbench.board.Message;
import boardbench.board.Problem;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Runs work off the UI thread, and hands its result back to that thread. */
public final class Jobs {
    private final ExecutorService any = Executors.newCachedThreadPool(Jobs::daemon);
    private final ExecutorService inOrder = Executors.newSingleThreadExecutor(Jobs::daemon);
    private final ObservableList<Job> running = FXCollections.observableArrayList();

    /** Work that may read or write files. */
    public interface Work<T> {
        T run(Budget budget) throws IOException, BadInputException;
    }

    /** Is told why work failed. Any other exception is a fault, and goes to the handler of uncaught ones. */
    public interface Failure {
        /** For work that has no reason to fail. */
        Failure UNEXPECTED = new Failure() {
            @Override
            public void badInput(Problem problem) {
                throw new IllegalStateException(problem.toString());
            }
        };

        void badInput(Problem problem);

        default void unwritable(IOException cause) {
            badInput(Problem.of(IoCause.of(cause)));
        }
    }

    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "boardbench-background");
        thread.setDaemon(true);
        return thread;
    }

    public ObservableList<Job> running() {
        return running;
    }

    /** Starts work that can be cancelled. Neither callback runs after that. */
    public <T> Job start(Message title, Budget budget, Work<T> work, Consumer<T> done, Failure failed) {
        return submit(any, new Job(title, budget, true), budget, work, done, failed);
    }

    /** Starts work that runs to its end, after all that was started this way before it, as saves must. */
    public <T> void queue(Message title, Work<T> work, Consumer<T> done, Failure failed) {
        Budget budget = Budget.unlimited();
        submit(inOrder, new Job(title, budget, false), budget, work, done, failed);
    }

    private <T> Job submit(Executor executor, Job job, Budget budget, Work<T> work, Consumer<T> done, Failure failed) {
        running.add(job);
        executor.execute(() -> {
            Runnable outcome = attempt(budget, work, done, failed);
            Platform.runLater(() -> {
                running.remove(job);
                if (!budget.isCancelled()) {
                    outcome.run();
                }
            });
        });
        return job;
    }

    private static <T> Runnable attempt(Budget budget, Work<T> work, Consumer<T> done, Failure failed) {
        try {
            T result = work.run(budget);
            return () -> done.accept(result);
        } catch (BadInputException e) {
            return () -> failed.badInput(e.problem());
        } catch (IOException e) {
            return () -> failed.unwritable(e);
        } catch (RuntimeException | OutOfMemoryError e) {
            return () -> {
                throw e;
            };
        }
    }
}
