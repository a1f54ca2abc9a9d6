package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs local searches and Sat4j in parallel and returns the first answer. The threads only read the candidates. */
final class PortfolioSearch {
    /** With more candidates than this, {@link TabuSearch} is faster than {@link WeightedSearch}. */
    private static final int MAX_CANDIDATES_FOR_WEIGHTED_SEARCH = 28_000;

    private static final int TABU_MOVES_PER_ROUND = 2000;

    /** A local search starts again after this many rounds, which take {@link WeightedSearch} about a second. */
    private static final int ROUNDS_PER_START = 10_000;

    /**
     * Each start draws from this range how far {@link CandidateProbabilities} concentrates its estimates. A high value
     * suits a square with many completions, but can exclude all completions of a square that has few.
     */
    private static final double MIN_CONCENTRATION = 0.35;

    private static final double MAX_CONCENTRATION = 0.58;

    private static final int POLL_MILLIS = 10;
    private static final int MAX_THREADS = 8;

    /** Sat4j gets a whole thread for this long, enough for easy cases, and then shares it with a local search. */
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
        LocalSearch localSearch = new LocalSearch(seed);
        if (!withSat) {
            while (!result.isDone()) {
                localSearch.runRound();
            }
        } else if (!sat.encode(excluded, result::isDone)) {
            result.complete(SearchResult.NONE);
        } else if (!result.isDone()) {
            result.complete(sat.run(result::isDone, localSearch::takeTurnFromSat));
        }
    }

    /** Starts a local search, and returns the function that runs its next round. */
    private Supplier<Optional<Grid>> startLocalSearch(SplittableRandom random) {
        if (candidates.openCount() > MAX_CANDIDATES_FOR_WEIGHTED_SEARCH) {
            TabuSearch tabu = new TabuSearch(candidates, random.nextLong());
            return () -> tabu.run(TABU_MOVES_PER_ROUND, result::isDone);
        }
        CandidateProbabilities probabilities = new CandidateProbabilities(candidates);
        probabilities.reinforce(random.nextDouble(MIN_CONCENTRATION, MAX_CONCENTRATION), random, result::isDone);
        return new WeightedSearch(candidates, probabilities::of, random)::runRound;
    }

    /** One thread's local search. It also starts again if it finds the excluded completion. */
    private final class LocalSearch {
        private final SplittableRandom random;
        private Supplier<Optional<Grid>> nextRound = Optional::empty;
        private int roundsLeft;
        private long satTurnEnd = System.nanoTime() + INITIAL_SAT_NANOS;

        LocalSearch(long seed) {
            random = new SplittableRandom(seed);
        }

        void runRound() {
            if (roundsLeft == 0) {
                nextRound = startLocalSearch(random);
                roundsLeft = ROUNDS_PER_START;
            }
            roundsLeft--;
            Optional<Grid> found = nextRound.get();
            if (found.isPresent() && found.get().equals(excluded)) {
                roundsLeft = 0;
            } else if (found.isPresent()) {
                result.complete(SearchResult.found(found.get()));
            }
        }

        /** Runs for this search's share of the time since Sat4j's turn should have ended. */
        void takeTurnFromSat() {
            // A second completion may well not exist. Only Sat4j can prove that, so it then gets most of the time.
            double share = excluded == null ? 9 : 0.01;
            long start = System.nanoTime();
            if (start > satTurnEnd) {
                while (!result.isDone() && System.nanoTime() - start < share * (start - satTurnEnd)) {
                    runRound();
                }
                satTurnEnd = System.nanoTime();
            }
        }
    }
}
