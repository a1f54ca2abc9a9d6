package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Local searches and Sat4j side by side, on all cores. The first answer wins. The threads only read the candidates. */
final class PortfolioSearch {
    private static final int MOVES_TO_A_TURN = 2000;
    private static final int POLL_MILLIS = 10;
    private static final int MAX_THREADS = 8;

    /** Sat4j has its core to itself for this long, which settles what it can settle quickly, and then a tenth of it. */
    private static final long HEAD_START_NANOS = 1_000_000_000L;

    private final Candidates candidates;
    private final @Nullable Grid known;
    private final CompletableFuture<SearchResult> result = new CompletableFuture<>();
    private final SatSearch sat;

    private PortfolioSearch(Candidates candidates, @Nullable Grid known) {
        this.candidates = candidates;
        this.known = known;
        sat = new SatSearch(candidates);
    }

    /** Looks for a completion other than {@code known}. */
    static SearchResult run(Candidates candidates, @Nullable Grid known, TaskMonitor monitor) {
        PortfolioSearch race = new PortfolioSearch(candidates, known);
        int threads = Math.max(2, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
        for (int i = 1; i <= threads; i++) {
            race.start(i, i == threads && SatSearch.fits(candidates));
        }
        try {
            while (!monitor.shouldStop()) {
                try {
                    return race.result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    monitor.reportElapsedTime();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            race.result.complete(SearchResult.UNDECIDED);
            race.sat.interrupt();
        }
        return SearchResult.UNDECIDED;
    }

    private void start(int seed, boolean withSat) {
        Thread thread = new Thread(() -> search(seed, withSat), "boardbench-search");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, fault) -> result.completeExceptionally(fault));
        thread.start();
    }

    private void search(long seed, boolean withSat) {
        if (withSat && !sat.encode(known, result::isDone)) {
            result.complete(SearchResult.NONE);
        }
        long nextSeed = seed;
        TabuSearch tabu = new TabuSearch(candidates, nextSeed);
        long satCredit = HEAD_START_NANOS;
        while (!result.isDone()) {
            long start = System.nanoTime();
            if (withSat && satCredit > 0) {
                SearchResult outcome = sat.turn();
                satCredit -= System.nanoTime() - start;
                if (outcome.isDecided()) {
                    result.complete(outcome);
                }
                continue;
            }
            Optional<Grid> found = tabu.run(MOVES_TO_A_TURN, result::isDone);
            // A second completion is as likely not to exist, which only Sat4j can show, so then it gets most of the
            // time.
            satCredit += known == null ? (System.nanoTime() - start) / 9 : 100 * (System.nanoTime() - start);
            if (found.isPresent() && found.get().equals(known)) {
                nextSeed += MAX_THREADS;
                tabu = new TabuSearch(candidates, nextSeed);
            } else if (found.isPresent()) {
                result.complete(SearchResult.found(found.get()));
            }
        }
    }
}
