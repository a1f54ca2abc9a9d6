package boardbench.bench;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.match3.PlainGame;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Match3Generator;
import boardbench.match3.solve.Playtest;
import boardbench.match3.solve.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** Measures simulated games of a 9 x 9 level with 20 moves, beside the tests' plain simulation. */
final class PlaytestBench {
    private PlaytestBench() {}

    private interface Games {
        /** Plays the games, and returns the win rate. */
        double play() throws BadInputException;
    }

    static void run() throws BadInputException {
        LevelRules rules = new LevelRules(List.of(), 20, List.of(new Goal(1, 24), new Goal(2, 24)));
        Match3Board level = Match3Generator.generateLevel(
                        Match3Board.empty(9, 9), 6, new Random(1), TaskMonitor.unlimited())
                .orElseThrow()
                .withRules(rules);
        for (Strategy strategy : List.of(Strategy.GREEDY, Strategy.PLANNER, Strategy.RANDOM)) {
            int games = strategy == Strategy.PLANNER ? 200 : 10_000;
            measure(
                    strategy.id(),
                    games,
                    () -> Playtest.run(level, strategy, games, 1, TaskMonitor.unlimited())
                            .winRate(rules.moveLimit())
                            .value());
        }
        measure("greedy by plain rescan, one thread", 10_000, () -> PlainGame.winRate(level, true, 10_000));
    }

    /** There is no warm-up, so the times include compilation, as they do for a user. */
    private static void measure(String name, int count, Games games) throws BadInputException {
        Duration cpuBefore = cpuTime();
        long start = System.nanoTime();
        double winRate = games.play();
        ProcessTimer.report(
                "%s, %,d games: %.2f s, %.2f s of CPU time, %.1f%% won",
                name,
                count,
                (System.nanoTime() - start) / 1e9,
                cpuTime().minus(cpuBefore).toMillis() / 1e3,
                100 * winRate);
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
