package boardbench.puzzle.grading;

import boardbench.i18n.Message;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking the values of an answer with a {@link Grader}.
 *
 * @param message the first error, or a note about a correct answer
 * @param expectedAnswer a correct answer, spaced as {@code solve} prints it. It has the user's own values if they are
 *     correct, and is null if no answer is available.
 * @param picture the answer drawn on its board; with several boards, on the first one that has an error
 */
public record GraderResult(
        Kind kind,
        Message message,
        FieldWriter.@Nullable Content expectedAnswer,
        @Nullable AnswerDiffPicture picture) {
    /** The message of a right answer that needs no remark. */
    public static final Message RIGHT = Message.of("puzzle.answer.right");

    private static final Pattern NO_SOLUTION_PHRASE = Pattern.compile(
            "(?i)\\bno(?:ne|solution)?\\b|impossible|not (?:possible|solvable)|can ?not|can't|unsolvable|[无無不]");

    /** The possible outcomes. */
    public enum Kind {
        RIGHT,
        /** Valid, but different from the reference answer, so a judge that compares text would reject it. */
        VARIANT,
        WRONG,
        UNDECIDED
    }

    public static GraderResult right(
            FieldWriter.@Nullable Content expectedAnswer, @Nullable AnswerDiffPicture picture) {
        return new GraderResult(Kind.RIGHT, RIGHT, expectedAnswer, picture);
    }

    public static GraderResult wrong(
            Message fault, FieldWriter.@Nullable Content expectedAnswer, @Nullable AnswerDiffPicture picture) {
        return new GraderResult(Kind.WRONG, fault, expectedAnswer, picture);
    }

    /** Checks the answer to a board that has no solution. It must be empty, -1, or a phrase such as "No solution". */
    public static GraderResult ofImpossible(Verdict verdict, String answer) {
        boolean saysNoSolution = answer.isBlank()
                || answer.strip().equals("-1")
                || (answer.chars().noneMatch(Character::isDigit)
                        && NO_SOLUTION_PHRASE.matcher(answer).find());
        return saysNoSolution
                ? new GraderResult(Kind.RIGHT, Message.of("puzzle.answer.none", verdict.detail()), null, null)
                : wrong(Message.of("puzzle.answer.none", verdict.detail()), null, null);
    }

    /** Prefixes the message with the number of the board, counted from 1, if the input has several boards. */
    public GraderResult onBoard(int board, int boards) {
        return boards == 1
                ? this
                : new GraderResult(kind, Message.of("puzzle.answer.board", board, message), expectedAnswer, picture);
    }
}
