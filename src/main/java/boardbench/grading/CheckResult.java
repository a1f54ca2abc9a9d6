package boardbench.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.AnswerDiffPicture;
import boardbench.puzzle.GraderResult;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OutputComparison;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import boardbench.text.DecodedText;
import boardbench.text.FieldWriter;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on an answer.
 *
 * @param remarks the first fault of a wrong answer; for a right one, what a stricter judge would mind
 */
public record CheckResult(
        Verdict.Kind kind, List<Message> remarks, @Nullable AnswerDiffPicture picture) {
    public static final int MAX_MEBIBYTES = 256;

    /** Judges an answer. With {@code strict}, whatever would earn a remark makes it wrong. */
    public static <B> CheckResult on(
            String output,
            List<B> input,
            Puzzle<B> puzzle,
            JudgeFormat<B> format,
            boolean strict,
            TaskMonitor monitor) {
        String answer = withPlainLineEnds(output);
        CheckResult whole = onValues(puzzle.grader().grade(input, format, answer, monitor), answer, strict);
        if (whole.kind != Verdict.Kind.IMPOSSIBLE) {
            return whole;
        }
        CheckResult after = null;
        for (Iterator<String> readings = PromptStripper.readings(answer).iterator();
                (after == null || !after.isRight()) && readings.hasNext(); ) {
            String rest = readings.next();
            CheckResult checkResult = onValues(puzzle.grader().grade(input, format, rest, monitor), rest, false);
            after = after == null || checkResult.isRight() ? checkResult : after;
        }
        if (after == null) {
            return whole;
        }
        Message prompt = Message.of(
                "grading.prompt",
                TokenizedLine.quote(answer.strip().lines().findFirst().orElse("")));
        return new CheckResult(
                strict ? Verdict.Kind.IMPOSSIBLE : after.kind,
                Stream.concat(after.remarks.stream(), Stream.of(prompt)).toList(),
                after.picture);
    }

    /** An answer's bytes as text. Garbage is a wrong answer, not a bad input. */
    public static String text(byte[] bytes) {
        try {
            return DecodedText.decode(bytes).content();
        } catch (BadInputException noText) {
            return new String(bytes, UTF_8).replace('\0', '\uFFFD');
        }
    }

    static String withPlainLineEnds(String text) {
        String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return bare.indexOf('\r') < 0 ? bare : bare.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static CheckResult onValues(GraderResult finding, String answer, boolean strict) {
        FieldWriter.Content model = finding.expectedAnswer();
        OutputComparison likeness = model == null ? null : OutputComparison.of(model, answer);
        boolean onlySpacing = finding.kind() == GraderResult.Kind.WRONG && likeness != null && likeness.hasSameValues();
        if (!onlySpacing
                && (finding.kind() == GraderResult.Kind.WRONG || finding.kind() == GraderResult.Kind.UNDECIDED)) {
            Message fault = answer.isBlank() ? Message.of("grading.empty") : finding.message();
            return new CheckResult(
                    finding.kind() == GraderResult.Kind.WRONG ? Verdict.Kind.IMPOSSIBLE : Verdict.Kind.UNDECIDED,
                    List.of(fault),
                    finding.picture());
        }
        Optional<Message> spacing = likeness == null
                ? Optional.empty()
                : likeness.hasSameValues() ? likeness.spacing() : Optional.of(Message.of("grading.layout"));
        List<Message> remarks = new ArrayList<>(
                onlySpacing || finding.message().equals(GraderResult.RIGHT) ? List.of() : List.of(finding.message()));
        spacing.ifPresent(difference -> remarks.add(Message.of("grading.spacing", difference)));
        boolean rejected = strict && (spacing.isPresent() || finding.kind() == GraderResult.Kind.VARIANT);
        return new CheckResult(
                rejected ? Verdict.Kind.IMPOSSIBLE : Verdict.Kind.SOLVED,
                remarks,
                onlySpacing ? null : finding.picture());
    }

    public boolean isRight() {
        return kind == Verdict.Kind.SOLVED;
    }

    public Message headline() {
        return Message.of(
                switch (kind) {
                    case SOLVED -> "grading.right";
                    case IMPOSSIBLE -> "grading.wrong";
                    case UNDECIDED -> "puzzle.undecided";
                });
    }
}
