package boardbench.bench;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.document.DocumentReader;
import boardbench.document.FileNames;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.generate.GeneratorOptions;
import boardbench.latin.solve.generate.LatinPuzzleGenerator;
import boardbench.latin.solve.search.Candidates;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solver;
import boardbench.text.FieldWriter;
import boardbench.text.InputFiles;
import boardbench.text.TextDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the solver with CaDiCaL on the squares in the folder {@code -Dsquares}, and times common small tasks. */
final class LatinBench {
    private static final int TIME_LIMIT_SECONDS = 20;
    private static final int SHUFFLES = 5;

    private LatinBench() {}

    static void run() throws IOException, InterruptedException, BadInputException {
        Random random = new Random(1);
        OptionValues hard = OptionValues.of(GeneratorOptions.DIFFICULTY, Difficulty.HARD);
        List<Long> times = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            LatinSquare puzzle = new LatinPuzzleGenerator()
                    .generate(new Size(9, 9), hard, random, TaskMonitor.unlimited())
                    .orElseThrow();
            for (LatinSquare edited : List.of(
                    puzzle,
                    puzzle.with(new Cell(i % 9, i / 9), LatinSquare.BLANK),
                    puzzle.with(puzzle.blanks().get(0), 1 + i % 9))) {
                long start = System.nanoTime();
                new LatinPuzzle()
                        .solver()
                        .solve(
                                edited,
                                new LatinPuzzle().plainFormat(),
                                Solver.Detail.QUICK_STEPS,
                                TaskMonitor.unlimited())
                        .trace(OptionValues.DEFAULTS);
                times.add(System.nanoTime() - start);
            }
        }
        ProcessTimer.report("the verdict on an edit of a hard order 9: %s", ProcessTimer.percentiles(times));
        ProcessTimer.report(
                "generate, a hard order 9: %s",
                ProcessTimer.median(
                        5, ProcessTimer.LAUNCHER, "generate", "latin", "--size", 9, "--difficulty", "hard"));
        for (int order : new int[] {40, 128}) {
            ProcessTimer.report(
                    "solve, an empty order %d: %s",
                    order,
                    ProcessTimer.median(
                            3,
                            ProcessTimer.LAUNCHER,
                            "solve",
                            "latin",
                            ProcessTimer.file("in.txt", (". ".repeat(order) + "\n").repeat(order))));
        }
        ProcessTimer.report(
                "count an empty order 6: %s",
                ProcessTimer.median(
                        3,
                        ProcessTimer.LAUNCHER,
                        "analyze",
                        "latin",
                        "--count",
                        ProcessTimer.file("in.txt", "......\n".repeat(6))));
        for (Path file : squareFiles()) {
            List<Double> seconds = new ArrayList<>();
            int exit = 0;
            while (seconds.size() < (FileNames.stem(file).matches("lsc-o..-fill70-0.") ? SHUFFLES : 1)) {
                ProcessTimer.Run run = ProcessTimer.runOnce(
                        ProcessTimer.LAUNCHER,
                        "solve",
                        "latin",
                        "--time-limit",
                        TIME_LIMIT_SECONDS,
                        writeShuffled(read(file), new Random(seconds.size())));
                seconds.add(run.seconds());
                exit = run.exit();
            }
            Collections.sort(seconds);
            ProcessTimer.report(
                    "%s: %s, %.2f s, median of %d",
                    FileNames.stem(file),
                    List.of("completed", "refuted", "refused", "undecided").get(exit),
                    seconds.get(seconds.size() / 2),
                    seconds.size());
        }
    }

    static void runPeer() throws IOException, InterruptedException, BadInputException {
        for (Path file : squareFiles()) {
            ProcessTimer.Run run = ProcessTimer.runOnce(
                    "cadical", "-q", "-t", TIME_LIMIT_SECONDS, ProcessTimer.file("square.cnf", toCnf(read(file))));
            ProcessTimer.report(
                    "%s: %s, %.2f s",
                    FileNames.stem(file),
                    switch (run.exit()) {
                        case 10 -> "completed";
                        case 20 -> "refuted";
                        default -> "undecided";
                    },
                    run.seconds());
        }
    }

    private static List<Path> squareFiles() throws IOException {
        String folder = System.getProperty("squares", "");
        try (Stream<Path> files = Files.list(Path.of(folder.isEmpty() ? "assets/examples/latin" : folder))) {
            return files.filter(file -> FileNames.hasSuffix(file, "txt"))
                    .filter(file -> read(file).clashes().isEmpty())
                    .sorted()
                    .toList();
        }
    }

    private static LatinSquare read(Path file) {
        try {
            return DocumentReader.plain(new LatinPuzzle())
                    .read(TextDecoder.decode(InputFiles.read(file)))
                    .document()
                    .board();
        } catch (BadInputException e) {
            throw new IllegalArgumentException(file + " is not a Latin square", e);
        }
    }

    /** Permuting rows, columns and symbols gives an equivalent problem but a different search, like a new seed. */
    private static Path writeShuffled(LatinSquare square, Random random) throws IOException {
        List<List<Integer>> permutations = Stream.generate(
                        () -> IntStream.range(0, square.order()).boxed().collect(Collectors.toList()))
                .limit(3)
                .toList();
        permutations.forEach(order -> Collections.shuffle(order, random));
        Grid grid = Grid.of(square.order(), square.order(), (row, column) -> {
            int symbol =
                    square.at(permutations.get(0).get(row), permutations.get(1).get(column));
            return symbol == 0 ? 0 : 1 + permutations.get(2).get(symbol - 1);
        });
        return ProcessTimer.file(
                "in.txt",
                FieldWriter.writeToString(
                        FieldWriter.Separator.SPACE,
                        out -> new LatinPuzzle()
                                .plainFormat()
                                .write(List.of(new LatinSquare(grid, Notation.NUMBERS)), out)));
    }

    /**
     * The standard CNF encoding: a variable for each candidate, and pairwise "exactly one" clauses for each constraint.
     */
    private static String toCnf(LatinSquare square) {
        Candidates candidates = new Candidates(square.grid());
        Map<Integer, Integer> variables = new HashMap<>();
        StringBuilder clauses = new StringBuilder();
        for (int constraint = 0; constraint < candidates.constraintCount(); constraint++) {
            int current = constraint;
            int[] options = candidates.options(constraint).stream()
                    .map(option ->
                            variables.computeIfAbsent(candidates.triple(current, option), key -> variables.size() + 1))
                    .toArray();
            for (int i = 0; i < options.length; i++) {
                for (int j = 0; j < i; j++) {
                    clauses.append(-options[i]).append(' ').append(-options[j]).append(" 0\n");
                }
            }
            IntStream.of(options).forEach(option -> clauses.append(option).append(' '));
            clauses.append("0\n");
        }
        return "p cnf " + variables.size() + " "
                + clauses.chars().filter(c -> c == '\n').count() + "\n" + clauses;
    }
}
