package boardbench.bench;

import boardbench.grading.ConventionText;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.grading.Grader;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Grades a class of tromino programs, against a shell loop that compiles them and compares their output on the same
 * cases. Half are in C++, and a quarter each in Java and Python; one in five is wrong. It needs all three languages.
 */
final class ClassBench {
    private static final int SUBMISSIONS = Integer.getInteger("submissions", 100);
    private static final int CASES = Integer.getInteger("cases", 50);
    private static final int SEED = 1;
    private static final List<String> SUFFIXES = List.of("cpp", "java", "cpp", "py");

    private ClassBench() {}

    static void run() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Files.createDirectories(ProcessTimer.SCRATCH), "class");
        Path submissions = writeSubmissions(folder.resolve("submissions"));
        Path cases = writeCases(folder.resolve("cases"));
        Path table = folder.resolve("marks.csv");
        Path loopTable = folder.resolve("loop.csv");
        ProcessTimer.Run graded = ProcessTimer.runOnce(
                ProcessTimer.LAUNCHER, "test", "tromino", submissions, "--cases", CASES, "--seed", SEED, "-o", table);
        ProcessTimer.Run loop =
                ProcessTimer.runOnce("sh", "src/bench/peers/grade-class.sh", submissions, cases, loopTable);
        ProcessTimer.report("%d submissions, %d cases each", SUBMISSIONS, CASES);
        ProcessTimer.report("Boardbench: %s; %s", graded, countVerdicts(table, 1));
        ProcessTimer.report("shell loop: %s; %s", loop, countVerdicts(loopTable, 0));
    }

    /** The programs are the bundled listings. A wrong one leaves cells uncovered from side 8. */
    private static Path writeSubmissions(Path folder) throws IOException {
        for (int i = 0; i < SUBMISSIONS; i++) {
            String suffix = SUFFIXES.get(i % SUFFIXES.size());
            String source = Files.readString(Path.of("assets", "code", "tromino." + suffix))
                    .replace("${order}", "0, 2, 3, 1");
            Path student = Files.createDirectories(
                    folder.resolve("Student " + i + "_" + (1000 + i) + "_assignsubmission_file"));
            String comment = (suffix.equals("py") ? "# " : "// ") + "Student " + i + "\n";
            Files.writeString(student.resolve("Main." + suffix), comment + (i % 5 == 4 ? withMistake(source) : source));
        }
        return folder;
    }

    private static String withMistake(String source) {
        return source.replace("size == 1", "size <= 1 + top / 4");
    }

    private static Path writeCases(Path folder) throws IOException {
        TrominoPuzzle puzzle = new TrominoPuzzle();
        JudgeFormat<TrominoBoard> format = puzzle.plainFormat();
        List<List<TrominoBoard>> inputs = Grader.of(puzzle)
                .testCases(format, new Random(SEED))
                .limit(CASES)
                .toList();
        Files.createDirectories(folder);
        for (int i = 0; i < inputs.size(); i++) {
            Files.writeString(folder.resolve(i + ".in"), format.inputText(inputs.get(i)));
            Files.writeString(folder.resolve(i + ".out"), ConventionText.expectedOutput(inputs.get(i), puzzle, format));
        }
        return folder;
    }

    /** In both tables the verdict is the third column. */
    private static Map<String, Long> countVerdicts(Path table, int headerLines) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(headerLines)
                .collect(Collectors.groupingBy(line -> line.split(",", -1)[2], TreeMap::new, Collectors.counting()));
    }
}
