package boardbench.grading.classroom;

import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a class's table: a program of a student, or a submission that has none.
 *
 * @param file the source with the entry point, or else the submission
 * @param outcome the verdict, or null if there is none yet or the test could not be carried out
 * @param reason the verdict in one line
 * @param report the test of the program, or null if nothing was tested
 * @param skipped the submission's files that belong to none of its programs
 */
public record ResultRow<B>(
        SubmissionName name,
        String file,
        TestReport.@Nullable Outcome outcome,
        Message reason,
        @Nullable TestReport<B> report,
        List<String> skipped) {
    /** A row that is no fault of the student's, and so must not look like a mark. */
    static <B> ResultRow<B> untested(Submission submission, Message reason) {
        return new ResultRow<>(submission.name(), submission.location(), null, reason, null, List.of());
    }

    static <B> ResultRow<B> error(Submission submission, Message reason, List<String> skipped) {
        return new ResultRow<>(
                submission.name(), submission.location(), TestReport.Outcome.ERROR, reason, null, skipped);
    }

    /** The verdict as it is written in a table. */
    public String verdict() {
        return outcome == null ? "untested" : outcome.id();
    }

    public Message verdictTitle() {
        return outcome == null ? Message.of("classroom.untested") : outcome.title();
    }

    public boolean isRight() {
        return outcome == TestReport.Outcome.RIGHT;
    }
}
