package boardbench.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.document.AtomicFileWriter;
import boardbench.i18n.Message;
import boardbench.puzzle.Grader;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Writes the data files of a judge's problem: {@code 1.in}, {@code 1.out} and so on. */
public final class JudgeDataWriter {
    public static final int DEFAULT_COUNT = 20;
    public static final int MAX_COUNT = 10_000;

    /** More inputs than any grader's samples and edge cases, so that the last ones drawn are random. */
    private static final int MIN_DRAWN = 300;

    private JudgeDataWriter() {}

    /** Half of the inputs are samples and edge cases, the last is of the largest size, and the rest are random. */
    public static <B> void write(Path folder, Puzzle<B> puzzle, JudgeFormat<B> format, int count, Random random)
            throws IOException, BadInputException {
        Grader<B> grader = puzzle.grader();
        List<List<B>> pool = new ArrayList<>(grader.testCases(format, random)
                .limit(MIN_DRAWN + 3L * Math.min(count, MAX_COUNT))
                .distinct()
                .toList());
        if (count > Math.min(pool.size(), MAX_COUNT)) {
            throw new BadInputException(Message.of("grading.tests.tooMany", Math.min(pool.size(), MAX_COUNT)));
        }
        List<B> largest = Collections.max(
                pool.subList(1, pool.size()),
                Comparator.comparingInt(grader::side)
                        .thenComparingInt(input -> format.inputText(input).length()));
        pool.remove(largest);
        int fixed = count / 2;
        List<List<B>> inputs = new ArrayList<>(pool.subList(0, fixed));
        inputs.addAll(pool.subList(pool.size() - (count - 1 - fixed), pool.size()));
        inputs.add(largest);
        Files.createDirectories(folder);
        for (int i = 0; i < count; i++) {
            List<B> input = inputs.get(i);
            AtomicFileWriter.write(
                    folder.resolve((i + 1) + ".in"),
                    out -> out.write(format.inputText(input).getBytes(UTF_8)));
            AtomicFileWriter.write(
                    folder.resolve((i + 1) + ".out"),
                    out -> out.write(
                            ConventionText.expectedOutput(input, puzzle, format).getBytes(UTF_8)));
        }
    }
}
