package boardbench.go.engine;

import boardbench.core.TaskMonitor;
import boardbench.go.model.GameLine;
import boardbench.go.solve.Replay;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reviews a line of a game in up to three passes: every position with the fewest visits, so that there is a graph early;
 * every position again with as many visits as the measured speed allows; and the largest mistakes more deeply still.
 */
public final class GameReviewer {
    private static final double SECONDS_PER_POSITION = 0.25;
    private static final double MIN_SECONDS = 8;
    private static final int MAX_VISITS = 1000;
    private static final int MISTAKE_VISITS_FACTOR = 4;

    /** The progress at which the first and the second pass end. */
    private static final double COARSE_END = 0.1;

    private static final double DEEP_END = 0.8;

    private final KataGo engine;
    private final Replay replay;
    private final TaskMonitor monitor;
    private final Consumer<Review> listener;
    private Review review;

    private int resultsInPass;

    private GameReviewer(KataGo engine, GameLine line, TaskMonitor monitor, Consumer<Review> listener) {
        this.engine = engine;
        this.monitor = monitor;
        this.listener = listener;
        replay = new Replay(line);
        review = Review.empty(line);
    }

    /**
     * Reviews a line, and returns when the last pass is over.
     *
     * @param visits the visits for every position, or empty to choose them from the engine's speed
     * @param listener gets the review so far after every result, on the calling thread. What it has got stays valid if
     *     the engine fails or the monitor is cancelled.
     */
    public static Review review(
            KataGo engine, GameLine line, OptionalInt visits, TaskMonitor monitor, Consumer<Review> listener)
            throws EngineException {
        return new GameReviewer(engine, line, monitor, listener).run(visits);
    }

    private Review run(OptionalInt chosenVisits) throws EngineException {
        GameLine line = replay.line();
        // Every 16th position comes before the rest, and so on, which outlines the whole graph first.
        List<Integer> steps = IntStream.concat(
                        IntStream.of(line.stepBeforeFirstMove()),
                        IntStream.rangeClosed(1, line.moveCount())
                                .map(line::stepOf)
                                .flatMap(step -> IntStream.of(step - 1, step)))
                .distinct()
                .boxed()
                .sorted(Comparator.comparingInt(step -> -Integer.numberOfTrailingZeros(step)))
                .toList();
        // The first search waits for the engine to load its network, so it is left out of the measurement.
        search(steps.subList(0, 1), KataGo.MIN_VISITS, 0, 0);
        long start = System.nanoTime();
        search(steps.subList(1, steps.size()), KataGo.MIN_VISITS, 0, COARSE_END);
        int visits = chosenVisits.orElse(affordableVisits(steps.size() - 1, (System.nanoTime() - start) / 1e9));
        if (visits > KataGo.MIN_VISITS) {
            search(steps.stream().sorted().toList(), visits, COARSE_END, chosenVisits.isPresent() ? 1 : DEEP_END);
        }
        if (chosenVisits.isEmpty()) {
            List<Integer> doubtful = review.mistakes(Review.MISTAKES_PER_PLAYER).stream()
                    .flatMap(move -> Stream.of(move.step() - 1, move.step()))
                    .distinct()
                    .toList();
            search(doubtful, MISTAKE_VISITS_FACTOR * visits, DEEP_END, 1);
        }
        return review;
    }

    /** Returns the visits that fit the second pass's time, given how long the first one took. */
    private static int affordableVisits(int positions, double coarseSeconds) {
        if (positions == 0) {
            return KataGo.MIN_VISITS;
        }
        double visits = KataGo.MIN_VISITS * Math.max(MIN_SECONDS, SECONDS_PER_POSITION * positions) / coarseSeconds;
        return (int) Math.max(KataGo.MIN_VISITS, Math.min(MAX_VISITS, visits));
    }

    private void search(List<Integer> steps, int visits, double startProgress, double endProgress)
            throws EngineException {
        resultsInPass = 0;
        engine.search(
                steps.size(),
                index -> new KataGo.Request(EnginePosition.of(replay, steps.get(index)), visits, evaluation -> {
                    resultsInPass++;
                    review = review.with(steps.get(index), evaluation);
                    listener.accept(review);
                    monitor.reportProgress(
                            startProgress + (endProgress - startProgress) * resultsInPass / steps.size());
                }),
                monitor);
    }
}
