package boardbench.ui.session;

import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.i18n.Message;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Solver;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.time.Duration;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Subscription;

/** Keeps the solution of the current board. It solves briefly on the UI thread, and continues in the background. */
public final class SolutionService<B, T extends Trace> {
    /** What the side panel says during a background search. */
    public static final Verdict SEARCHING =
            Verdict.undecided(Message.of("ui.searching"), Message.of("ui.searching.detail"));

    private static final Duration UI_SOLVE_LIMIT = Duration.ofMillis(15);

    private final Solver<B, T> solver;
    private final LatestJob<Solution<T>> search;
    private final ReadOnlyObjectWrapper<Result<T>> result;
    private final ReadOnlyBooleanWrapper searching = new ReadOnlyBooleanWrapper();
    private Document<B> document;

    /** Changes before a result is published, whereas {@link #searching} notifies its subscribers afterwards. */
    private boolean searchRunning;

    /** A solution, and the step at which to show it. */
    record Result<T extends Trace>(Solution<T> solution, TracePosition position) {}

    SolutionService(Solver<B, T> solver, Document<B> document, JobRunner jobs) {
        this.solver = solver;
        this.document = document;
        search = new LatestJob<>(jobs, Message.of("ui.job.solve"), TaskMonitor.DEFAULT_TIME_LIMIT);
        search.setOnAborted(() -> {
            searchRunning = false;
            searching.set(false);
        });
        Solution<T> first = solver.explain(document.board(), document.format(), TaskMonitor.unlimited());
        result = new ReadOnlyObjectWrapper<>(new Result<>(first, TracePosition.EDITING));
    }

    /** The latest solution. During a search, and after one that was cancelled or failed, it is undecided. */
    public Solution<T> solution() {
        return result.get().solution();
    }

    public boolean isSearching() {
        return searchRunning;
    }

    /** Starts the full search for a board that {@link Solver#explainAfterEdit} left undecided. */
    public void solveFully() {
        Document<B> current = document;
        if (!searchRunning) {
            startSearch(monitor -> solver.explain(current.board(), current.format(), monitor), TracePosition.END);
            searching.set(true);
        }
    }

    ReadOnlyBooleanProperty searchingProperty() {
        return searching.getReadOnlyProperty();
    }

    /** Tells {@code subscriber} every later result. */
    Subscription subscribe(Consumer<Result<T>> subscriber) {
        // An invalidation listener, since a change listener would compare whole boards.
        return result.subscribe(() -> subscriber.accept(result.get()));
    }

    /** Solves the selected board of a document. A search for the previous board is cancelled. */
    void solve(Document<B> next, TracePosition position) {
        cancel();
        document = next;
        Solution<T> quick = solver.solve(
                next.board(), next.format(), Solver.Detail.QUICK_STEPS, TaskMonitor.withTimeLimit(UI_SOLVE_LIMIT));
        if (quick.verdict().kind() == Verdict.Kind.UNDECIDED) {
            startSearch(
                    monitor -> solver.solve(next.board(), next.format(), Solver.Detail.QUICK_STEPS, monitor), position);
        }
        publish(quick, position);
    }

    void cancel() {
        search.cancel();
        searchRunning = false;
    }

    private void startSearch(JobRunner.Work<Solution<T>> work, TracePosition position) {
        searchRunning = true;
        search.start(work, found -> {
            searchRunning = false;
            publish(found, position);
        });
    }

    private void publish(Solution<T> solution, TracePosition position) {
        result.set(new Result<>(solution, position));
        searching.set(isSearching());
    }
}
