package boardbench.grading;

import boardbench.core.TaskMonitor;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Grader;
import boardbench.puzzle.grading.GraderResult;
import boardbench.text.FieldWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Grades the answers to several boards of a puzzle whose {@link Grader} takes one board at a time. */
final class BatchGrader {
    private static final Pattern LINE = Pattern.compile("\\S.*+");
    /** A value, with the brackets that close after it. */
    private static final Pattern VALUE = Pattern.compile("[^\\s\\[\\],]++[\\s\\]]*+");

    private BatchGrader() {}

    static <B> GraderResult grade(
            Puzzle<B> puzzle, List<B> input, JudgeFormat<B> format, String answer, TaskMonitor monitor) {
        if (input.size() == 1 || puzzle.judgeSendsBatches()) {
            return Grader.of(puzzle).grade(input, format, answer, monitor);
        }
        List<String> expected = input.stream()
                .map(board -> FieldWriter.writeToString(
                        FieldWriter.Separator.SPACE, puzzle.solver().solve(board, format, monitor)::write))
                .toList();
        // Lines show best where an answer ends, since fixed-width numbers may run together.
        long surplusLines = count(LINE, answer)
                - expected.stream().mapToLong(each -> count(LINE, each)).sum();
        boolean byLines = surplusLines >= 0
                && surplusLines <= expected.stream().filter(String::isEmpty).count();
        Pattern unit = byLines ? LINE : VALUE;
        List<GraderResult> results = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < input.size(); i++) {
            List<B> board = List.of(input.get(i));
            int end = endOf(unit, count(unit, expected.get(i)), answer, start);
            if (i == input.size() - 1) {
                end = answer.length();
            } else if (expected.get(i).isEmpty() && surplusLines > 0) {
                // A board without a solution may be answered with a line that says so.
                int lineEnd = endOf(LINE, 1, answer, start);
                boolean saysSo = Grader.of(puzzle)
                                .grade(board, format, answer.substring(start, lineEnd), monitor)
                                .kind()
                        == GraderResult.Kind.RIGHT;
                end = saysSo ? lineEnd : start;
            }
            GraderResult result = Grader.of(puzzle).grade(board, format, answer.substring(start, end), monitor);
            if (result.kind() == GraderResult.Kind.WRONG || result.kind() == GraderResult.Kind.UNDECIDED) {
                return new GraderResult(result.kind(), result.message(), null, result.picture())
                        .onBoard(i + 1, input.size());
            }
            results.add(
                    result.expectedAnswer() == null
                            ? withAnswer(result, answer.substring(start, end).strip())
                            : result);
            start = end;
        }
        return combine(results);
    }

    private static GraderResult withAnswer(GraderResult result, String line) {
        FieldWriter.Content content = out -> {
            if (!line.isEmpty()) {
                out.field(line).endLine();
            }
        };
        return new GraderResult(result.kind(), result.message(), content, result.picture());
    }

    /** The result for valid answers, with the remark of the first that is a variant, or else of the first that has one. */
    private static GraderResult combine(List<GraderResult> results) {
        FieldWriter.Content all = out -> {
            for (GraderResult result : results) {
                Objects.requireNonNull(result.expectedAnswer()).writeTo(out);
            }
        };
        return IntStream.range(0, results.size())
                .filter(i -> !results.get(i).message().equals(GraderResult.RIGHT))
                .boxed()
                .min(Comparator.comparing(i -> results.get(i).kind() != GraderResult.Kind.VARIANT))
                .map(i -> new GraderResult(
                                results.get(i).kind(),
                                results.get(i).message(),
                                all,
                                results.get(i).picture())
                        .onBoard(i + 1, results.size()))
                .orElse(GraderResult.right(all, results.get(0).picture()));
    }

    private static long count(Pattern unit, String text) {
        return unit.matcher(text).results().count();
    }

    private static int endOf(Pattern unit, long count, String text, int start) {
        Matcher matcher = unit.matcher(text).region(start, text.length());
        int end = start;
        for (long i = 0; i < count && matcher.find(); i++) {
            end = matcher.end();
        }
        return end;
    }
}
