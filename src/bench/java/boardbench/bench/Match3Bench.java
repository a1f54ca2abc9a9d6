package boardbench.bench;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.text.Sink;
import boardbench.match3.Dealer;
import boardbench.match3.Elimination;
import boardbench.match3.Match3;
import boardbench.match3.Rescan;
import boardbench.match3.Swap;
import boardbench.match3.Tiles;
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

/** One elimination of a huge board, and the ranking of a still one's swaps, each beside a plain rescan. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class Match3Bench {
    private final Tiles huge = Tiles.empty(1000, 1000).filled(5, new Random(1));
    private Tiles still = huge;

    static void run() throws RunnerException, IOException, InterruptedException {
        new Runner(new OptionsBuilder()
                        .include(Match3Bench.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run()
                .forEach(result -> Runs.report(
                        "%s: %.3f ± %.3f ms",
                        result.getPrimaryResult().getLabel(),
                        result.getPrimaryResult().getScore(),
                        result.getPrimaryResult().getScoreError()));
        for (int side : new int[] {316, 1000}) {
            Tiles tiles = Tiles.empty(side, side).filled(5, new Random(1));
            Path input = Runs.file(
                    "in.txt",
                    Sink.text(Sink.Separator.SPACE, out -> new Match3().plain().write(List.of(tiles), out)));
            Runs.report(
                    "solve, side %d: %s; with --cascade: %s",
                    side,
                    Runs.median(3, Runs.LAUNCHER, "solve", "match3", input),
                    Runs.median(3, Runs.LAUNCHER, "solve", "match3", input, "--cascade"));
        }
    }

    @Setup
    public void deal() throws BadInputException {
        still = Dealer.deal(Tiles.empty(30, 30), 6, new Random(1), Budget.unlimited())
                .orElseThrow();
    }

    @org.openjdk.jmh.annotations.Benchmark
    public Tiles eliminate() {
        return new Elimination(huge).after();
    }

    @org.openjdk.jmh.annotations.Benchmark
    public int eliminateByRescan() {
        return Rescan.eliminate(huge.grid().toArray());
    }

    @org.openjdk.jmh.annotations.Benchmark
    public Optional<List<Swap>> rank() {
        return Swap.ranked(still, Budget.unlimited());
    }

    @org.openjdk.jmh.annotations.Benchmark
    public List<Swap> rankByRescan() {
        return Rescan.swaps(still);
    }
}
