package boardbench.cli;

import boardbench.grading.ConventionText;
import boardbench.grading.TestCaseResult;
import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import boardbench.puzzle.Convention;
import boardbench.puzzle.Puzzle;
import boardbench.text.TextPreview;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report on one program as lines for a terminal. The verdict is last, where it cannot scroll out of sight. */
final class TestReportText {
    /** A longer text than a Go answer is cut to its first lines. */
    private static final int MAX_LINES = 24;

    private static final int LINES_OF_LONG_TEXT = 6;

    private TestReportText() {}

    /** The expected and the actual output of the failing case, if there is one. */
    static <B> List<Message> outputs(TestReport<B> report, Puzzle<B> puzzle) {
        TestCaseResult<B> failure = report.failure();
        Convention<B> convention = report.convention();
        if (failure == null || convention == null) {
            return List.of();
        }
        return Stream.of(
                        preview(
                                "grading.expected",
                                ConventionText.expectedOutput(failure.input(), puzzle, convention.answerFormat())),
                        preview("grading.actual", failure.processResult().output()),
                        preview("grading.errors", failure.processResult().errorOutput()))
                .flatMap(Optional::stream)
                .toList();
    }

    static List<Message> verdict(TestReport<?> report) {
        return Stream.concat(report.details().stream(), Stream.of(report.summary()))
                .toList();
    }

    static Optional<Message> preview(String key, String text) {
        List<String> lines = TextPreview.of(text).lines().toList();
        String shown = lines.size() > MAX_LINES
                ? String.join("\n", lines.subList(0, LINES_OF_LONG_TEXT)) + "\n…"
                : String.join("\n", lines);
        return text.isBlank() ? Optional.empty() : Optional.of(Message.of("cli.stress.text", Message.of(key), shown));
    }
}
