package boardbench.grading;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.AnswerDiffPicture;
import boardbench.puzzle.grading.Grader;
import boardbench.puzzle.grading.GraderResult;
import boardbench.puzzle.grading.OutputComparison;
import boardbench.text.DecodedText;
import boardbench.text.FieldWriter;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a program's output: the puzzle's {@link Grader} checks the values, and this class the spacing and prompts. */
public final class AnswerChecker {
    public static final int MAX_MEBIBYTES = 256;

    private AnswerChecker() {}

    /** Checks an output. With {@code strict}, anything that would get a remark makes it wrong. */
    public static <B> CheckResult check(
            String output,
            List<B> input,
            Puzzle<B> puzzle,
            JudgeFormat<B> format,
            boolean strict,
            TaskMonitor monitor) {
        String answer = DecodedText.normalize(output);
        Grader.Tolerance tolerance =
                strict ? Grader.Tolerance.NONE : Grader.of(puzzle).judge(format).tolerance();
        CheckResult asPrinted =
                checkSpacing(BatchGrader.grade(puzzle, input, format, answer, monitor), answer, strict, tolerance);
        if (asPrinted.status() != CheckResult.Status.WRONG) {
            return asPrinted;
        }
        CheckResult withoutPrompt = null;
        Iterator<String> candidates = PromptStripper.possibleAnswers(answer).iterator();
        while ((withoutPrompt == null || !withoutPrompt.isRight()) && candidates.hasNext()) {
            String rest = candidates.next();
            CheckResult result =
                    checkSpacing(BatchGrader.grade(puzzle, input, format, rest, monitor), rest, false, tolerance);
            if (withoutPrompt == null || result.isRight() || wrongCells(result) < wrongCells(withoutPrompt)) {
                withoutPrompt = result;
            }
        }
        if (withoutPrompt == null) {
            return asPrinted;
        }
        Message prompt = Message.of(
                "grading.prompt",
                TokenizedLine.quote(answer.strip().lines().findFirst().orElse("")));
        return new CheckResult(
                strict ? CheckResult.Status.WRONG : withoutPrompt.status(),
                Stream.concat(withoutPrompt.remarks().stream(), Stream.of(prompt))
                        .toList(),
                withoutPrompt.picture());
    }

    /**
     * Checks an output as an online judge does. It rejects prompts, and any white space that the format's judge is not
     * known to ignore, apart from that at the ends of lines. Unlike a strict check, it accepts every valid answer.
     */
    public static <B> CheckResult checkAsJudge(
            String output, List<B> input, Puzzle<B> puzzle, JudgeFormat<B> format, TaskMonitor monitor) {
        String answer = DecodedText.normalize(output);
        GraderResult graded = BatchGrader.grade(puzzle, input, format, answer, monitor);
        if (graded.kind() == GraderResult.Kind.VARIANT) {
            graded = new GraderResult(
                    GraderResult.Kind.RIGHT, GraderResult.RIGHT, graded.expectedAnswer(), graded.picture());
        }
        boolean ignoresAll = Grader.of(puzzle).judge(format).tolerance() == Grader.Tolerance.ALL;
        return checkSpacing(graded, answer, true, ignoresAll ? Grader.Tolerance.ALL : Grader.Tolerance.LINE_ENDS);
    }

    /** Ranks the candidate answers. The one with the fewest wrong cells is the least likely to include prompt text. */
    private static int wrongCells(CheckResult result) {
        AnswerDiffPicture picture = result.picture();
        return picture == null ? Integer.MAX_VALUE : picture.wrong().size();
    }

    private static CheckResult checkSpacing(
            GraderResult graded, String printed, boolean strict, Grader.Tolerance tolerance) {
        String answer = tolerance == Grader.Tolerance.LINE_ENDS
                ? printed.lines()
                        .map(String::stripTrailing)
                        .collect(Collectors.joining("\n"))
                        .stripTrailing()
                : printed;
        FieldWriter.Content expected = graded.expectedAnswer();
        OutputComparison comparison = expected == null ? null : OutputComparison.of(expected, answer);
        boolean wrong = graded.kind() == GraderResult.Kind.WRONG;
        boolean onlySpacingDiffers = wrong && comparison != null && comparison.hasSameValues();
        if (!onlySpacingDiffers && (wrong || graded.kind() == GraderResult.Kind.UNDECIDED)) {
            Message fault = answer.isBlank() ? Message.of("grading.empty") : graded.message();
            return new CheckResult(
                    wrong ? CheckResult.Status.WRONG : CheckResult.Status.UNDECIDED, List.of(fault), graded.picture());
        }
        Optional<Message> spacing = Optional.empty();
        if (comparison != null && (onlySpacingDiffers || tolerance != Grader.Tolerance.ALL)) {
            spacing = comparison.hasSameValues()
                    ? comparison.spacingDifference()
                    : Optional.of(Message.of("grading.layout"));
        }
        List<Message> remarks = new ArrayList<>();
        if (!onlySpacingDiffers && !graded.message().equals(GraderResult.RIGHT)) {
            remarks.add(graded.message());
        }
        spacing.ifPresent(difference -> remarks.add(Message.of("grading.spacing", difference)));
        boolean rejected = strict && (spacing.isPresent() || graded.kind() == GraderResult.Kind.VARIANT);
        return new CheckResult(
                rejected ? CheckResult.Status.WRONG : CheckResult.Status.RIGHT,
                remarks,
                onlySpacingDiffers ? null : graded.picture());
    }
}
