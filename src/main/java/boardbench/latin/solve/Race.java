package boardbench.latin.solve;

import boardbench.board.Budget;
import boardbench.board.Grid;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Local searches and Sat4j side by side, on all cores. The first answer wins. The threads only read the candidates. */
final class Race {
    private static final int MOVES_TO_A_TURN = 2000;
    private static final int POLL_MILLIS = 10;
    private static final int MOST_THREADS = 8;

    /** Sat4j has its core to itself for this long, which settles what it can settle quickly, and then a tenth of it. */
    private static final long HEAD_START_NANOS = 1_000_000_000L;

    private final Candidates candidates;
    private final @Nullable Grid known;
    private final CompletableFuture<Outcome> result = new CompletableFuture<>();
    private final SatSearch sat;

    private Race(Candidates candidates, @Nullable Grid known) {
        this.candidates = candidates;
        this.known = known;
        sat = new SatSearch(candidates);
    }

    /** Looks for a completion other than {@code known}. */
    static Outcome run(Candidates candidates, @Nullable Grid known, Budget budget) {
        Race race = new Race(candidates, known);
        int threads = Math.max(2, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        for (int i = 1; i <= threads; i++) {
            race.start(i, i == threads && SatSearch.fits(candidates));
        }
        try {
            while (!budget.isSpent()) {
                try {
                    return race.result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    budget.showTimeSpent();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            race.result.complete(Outcome.UNDECIDED);
            race.sat.interrupt();
        }
        return Outcome.UNDECIDED;
    }

    private void start(int seed, boolean withSat) {
        Thread thread = new Thread(() -> search(seed, withSat), "boardbench-search");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, fault) -> result.completeExceptionally(fault));
        thread.start();
    }

    private void search(long seed, boolean withSat) {
        if (withSat && !sat.encode(known, result::isDone)) {
            result.complete(Outcome.NONE);
        }
        long nextSeed = seed;
        Tabu tabu = new Tabu(candidates, nextSeed);
        long satCredit = HEAD_START_NANOS;
        while (!result.isDone()) {
            long start = System.nanoTime();
            if (withSat && satCredit > 0) {
                Outcome outcome = sat.turn();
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
                nextSeed += MOST_THREADS;
                tabu = new Tabu(candidates, nextSeed);
            } else if (found.isPresent()) {
                result.complete(Outcome.found(found.get()));
            }
        }
    }
}
