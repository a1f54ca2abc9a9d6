package boardbench.grading;

import boardbench.i18n.Message;
import boardbench.puzzle.Convention;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of testing one program.
 *
 * @param summary the verdict in one sentence
 * @param details what else there is to say, most important first
 * @param convention the convention in which the program was tested, or null if it never ran
 * @param conventionText that convention in words
 * @param example the smallest failing case, or a case that passed if none failed
 * @param largest for a limited program, the largest side that was right
 * @param diagnostics what the compiler printed, if the program does not compile
 */
public record TestReport<B>(
        Outcome outcome,
        Message summary,
        List<Message> details,
        @Nullable Convention<B> convention,
        Message conventionText,
        @Nullable TestCaseResult<B> example,
        int largest,
        String diagnostics) {
    /** The verdicts on a program. */
    public enum Outcome {
        RIGHT,
        /** Right on every input up to a side of 16 or more, and failing only above it. */
        LIMITED,
        WRONG,
        /** The program does not compile or start. */
        ERROR;

        /** The name in JSON and CSV. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Message title() {
            return Message.of("grading.outcome." + id());
        }
    }

    static <B> TestReport<B> error(Message summary, String diagnostics) {
        return new TestReport<>(Outcome.ERROR, summary, List.of(), null, Message.verbatim(""), null, 0, diagnostics);
    }

    public @Nullable TestCaseResult<B> failure() {
        return example != null && example.failed() ? example : null;
    }

    TestReport<B> withVerdict(Outcome newOutcome, Message newSummary, List<Message> newDetails) {
        return new TestReport<>(
                newOutcome, newSummary, newDetails, convention, conventionText, example, largest, diagnostics);
    }

    TestReport<B> withDetail(Message detail) {
        return withVerdict(
                outcome,
                summary,
                Stream.concat(details.stream(), Stream.of(detail)).toList());
    }

    TestReport<B> withConventionText(Message text) {
        return new TestReport<>(outcome, summary, details, convention, text, example, largest, diagnostics);
    }
}
