package boardbench.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the benchmarks in a comma-separated list, or all of them for "all". See {@code docs/performance.md}. */
public final class Benchmarks {
    private Benchmarks() {}

    private interface Benchmark {
        void run() throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("start", StartBench::run);
        all.put("tromino", TrominoBench::run);
        all.put("go", GoBench::run);
        all.put("scoring", ScoringBench::run);
        all.put("review", ReviewBench::run);
        all.put("match3", Match3Bench::run);
        all.put("playtest", PlaytestBench::run);
        all.put("frames", FrameTimer::run);
        all.put("edits", EditTimer::run);
        all.put("latin", LatinBench::run);
        all.put("convention", ConventionBench::run);
        all.put("trace", TraceBench::run);
        all.put("class", ClassBench::run);
        all.put("cadical", LatinBench::runPeer);
        List<String> wanted =
                arguments[0].equals("all") ? List.copyOf(all.keySet()) : List.of(arguments[0].split(",", -1));
        if (!all.keySet().containsAll(wanted)) {
            throw new IllegalArgumentException("the benchmarks are " + all.keySet());
        }
        ProcessTimer.median(1, ProcessTimer.LAUNCHER, "--version");
        for (String name : wanted) {
            ProcessTimer.report("%n== %s", name);
            all.get(name).run();
        }
    }
}
