package boardbench.bench;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.RescanOracle;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Match3Generator;
import boardbench.match3.solve.Swap;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures one elimination of a huge board and the ranking of a stable board's swaps, each against the test oracle. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class Match3Bench {
    private final Match3Board hugeBoard = Match3Board.empty(1000, 1000).filledRandomly(5, new Random(1));
    private Match3Board stableBoard = hugeBoard;

    static void run() throws RunnerException, IOException, InterruptedException {
        new Runner(new OptionsBuilder()
                        .include(Match3Bench.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run()
                .forEach(result -> ProcessTimer.report(
                        "%s: %.3f ± %.3f ms",
                        result.getPrimaryResult().getLabel(),
                        result.getPrimaryResult().getScore(),
                        result.getPrimaryResult().getScoreError()));
        for (int side : new int[] {316, 1000}) {
            Match3Board board = Match3Board.empty(side, side).filledRandomly(5, new Random(1));
            Path input = ProcessTimer.file(
                    "in.txt",
                    FieldWriter.writeToString(
                            FieldWriter.Separator.SPACE,
                            out -> new Match3Puzzle().plainFormat().write(List.of(board), out)));
            ProcessTimer.report(
                    "solve, side %d: %s; with --cascade: %s",
                    side,
                    ProcessTimer.median(3, ProcessTimer.LAUNCHER, "solve", "match3", input),
                    ProcessTimer.median(3, ProcessTimer.LAUNCHER, "solve", "match3", input, "--cascade"));
        }
    }

    @Setup
    public void generateStableBoard() throws BadInputException {
        stableBoard = Match3Generator.generateLevel(
                        Match3Board.empty(30, 30), 6, new Random(1), TaskMonitor.unlimited())
                .orElseThrow();
    }

    @org.openjdk.jmh.annotations.Benchmark
    public Match3Board eliminate() {
        return new Elimination(hugeBoard).after();
    }

    @org.openjdk.jmh.annotations.Benchmark
    public int eliminateByRescan() {
        return RescanOracle.eliminate(hugeBoard.grid().toArray());
    }

    @org.openjdk.jmh.annotations.Benchmark
    public Optional<List<Swap>> rank() {
        return Swap.ranked(stableBoard, TaskMonitor.unlimited());
    }

    @org.openjdk.jmh.annotations.Benchmark
    public List<Swap> rankByRescan() {
        return RescanOracle.swaps(stableBoard);
    }
}
