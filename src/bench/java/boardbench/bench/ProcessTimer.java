package boardbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes. Peak memory comes from GNU time, and is 0 where that is not installed. */
final class ProcessTimer {
    static final String LAUNCHER = Path.of("boardbench").toAbsolutePath().toString();
    static final Path SCRATCH = Path.of("target", "bench").toAbsolutePath();

    private static final Path TIME = Path.of("/usr/bin/time");

    private ProcessTimer() {}

    record Run(double seconds, double mebibytes, int exit) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f s, %.0f MiB", seconds, mebibytes);
        }
    }

    /** Runs a command once, with its output thrown away. */
    static Run runOnce(Object... command) throws IOException, InterruptedException {
        Path memory = scratch("memory.txt");
        List<String> words = new ArrayList<>(
                Files.isExecutable(TIME)
                        ? List.of(TIME.toString(), "-q", "-f", "%M", "-o", memory.toString())
                        : List.of());
        Stream.of(command).map(Object::toString).forEach(words::add);
        ProcessBuilder builder = new ProcessBuilder(words)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        int exit = builder.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Run(
                seconds,
                Files.isExecutable(TIME)
                        ? Long.parseLong(Files.readString(memory).strip()) / 1024.0
                        : 0,
                exit);
    }

    /** Runs a command several times and returns the run with the median time. Throws if any run fails. */
    static Run median(int times, Object... command) throws IOException, InterruptedException {
        List<Run> runs = new ArrayList<>();
        while (runs.size() < times) {
            runs.add(runOnce(command));
            if (runs.get(runs.size() - 1).exit() != 0) {
                throw new IOException("failed: " + Arrays.toString(command));
            }
        }
        runs.sort(Comparator.comparingDouble(Run::seconds));
        return runs.get(times / 2);
    }

    static Path scratch(String name) throws IOException {
        return Files.createDirectories(SCRATCH).resolve(name);
    }

    static Path file(String name, CharSequence content) throws IOException {
        return Files.writeString(scratch(name), content);
    }

    /** Runs a benchmark class in a separate JVM. The class prints its own results. */
    static void runInNewJvm(List<String> options, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(java(), "-cp", System.getProperty("java.class.path")));
        words.addAll(options);
        words.add(main.getName());
        words.addAll(List.of(arguments));
        new ProcessBuilder(words).inheritIO().start().waitFor();
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
    static void report(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }

    /** The median and the 95th percentile of some times in nanoseconds. */
    static String percentiles(List<Long> times) {
        List<Long> sorted = times.stream().sorted().toList();
        return String.format(
                Locale.ROOT,
                "median %.1f ms, 95th percentile %.1f ms",
                sorted.get(sorted.size() / 2) / 1e6,
                sorted.get(sorted.size() * 95 / 100) / 1e6);
    }
}
