package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs tabu searches and Sat4j in parallel and returns the first answer. The threads only read the candidates. */
final class PortfolioSearch {
    private static final int MOVES_PER_ROUND = 2000;
    private static final int POLL_MILLIS = 10;
    private static final int MAX_THREADS = 8;

    /** Sat4j gets a whole thread for this long, enough for easy cases, and then shares it with a tabu search. */
    private static final long INITIAL_SAT_NANOS = 1_000_000_000L;

    private final Candidates candidates;
    private final @Nullable Grid excluded;
    private final CompletableFuture<SearchResult> result = new CompletableFuture<>();
    private final SatSearch sat;

    private PortfolioSearch(Candidates candidates, @Nullable Grid excluded) {
        this.candidates = candidates;
        this.excluded = excluded;
        sat = new SatSearch(candidates);
    }

    /** Looks for a completion other than {@code excluded}. */
    static SearchResult run(Candidates candidates, @Nullable Grid excluded, TaskMonitor monitor) {
        PortfolioSearch portfolio = new PortfolioSearch(candidates, excluded);
        int threads = Math.max(2, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
        for (int i = 1; i <= threads; i++) {
            portfolio.startThread(i, i == threads && SatSearch.fitsInMemory(candidates));
        }
        try {
            while (!monitor.shouldStop()) {
                try {
                    return portfolio.result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    monitor.reportElapsedTime();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            portfolio.result.complete(SearchResult.UNDECIDED);
            portfolio.sat.interrupt();
        }
        return SearchResult.UNDECIDED;
    }

    private void startThread(int seed, boolean withSat) {
        Thread thread = new Thread(() -> search(seed, withSat), "boardbench-search");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failedThread, error) -> result.completeExceptionally(error));
        thread.start();
    }

    private void search(long seed, boolean withSat) {
        if (withSat && !sat.encode(excluded, result::isDone)) {
            result.complete(SearchResult.NONE);
        }
        long nextSeed = seed;
        TabuSearch tabu = new TabuSearch(candidates, nextSeed);
        long satNanosLeft = INITIAL_SAT_NANOS;
        while (!result.isDone()) {
            long start = System.nanoTime();
            if (withSat && satNanosLeft > 0) {
                SearchResult satResult = sat.runRound();
                satNanosLeft -= System.nanoTime() - start;
                if (satResult.isDecided()) {
                    result.complete(satResult);
                }
                continue;
            }
            Optional<Grid> found = tabu.run(MOVES_PER_ROUND, result::isDone);
            // A second completion may well not exist. Only Sat4j can prove that, so it then gets most of the time.
            satNanosLeft += excluded == null ? (System.nanoTime() - start) / 9 : 100 * (System.nanoTime() - start);
            if (found.isPresent() && found.get().equals(excluded)) {
                nextSeed += MAX_THREADS;
                tabu = new TabuSearch(candidates, nextSeed);
            } else if (found.isPresent()) {
                result.complete(SearchResult.found(found.get()));
            }
        }
    }
}
