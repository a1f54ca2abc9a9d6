package boardbench.puzzle;

import boardbench.i18n.Message;
import boardbench.text.FieldWriter;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Grader} makes of the values in an answer.
 *
 * @param message the first fault, or what there is to say of a right answer
 * @param expectedAnswer the answer as {@code solve} would space it: the user's own if it is right; null if none is at hand
 * @param picture the answer on the board, or on the first board that has a fault
 */
public record GraderResult(
        Kind kind,
        Message message,
        FieldWriter.@Nullable Content expectedAnswer,
        @Nullable AnswerDiffPicture picture) {
    public static final Message RIGHT = Message.of("puzzle.answer.right");

    private static final Pattern NO_SOLUTION_PHRASE = Pattern.compile(
            "(?i)\\bno(?:ne|solution)?\\b|impossible|not (?:possible|solvable)|can ?not|can't|unsolvable|[无無不]");

    /** How good an answer is. */
    public enum Kind {
        RIGHT,
        /** Right, but not the one answer that a judge who compares texts would take. */
        VARIANT,
        WRONG,
        UNDECIDED
    }

    public static GraderResult right(FieldWriter.@Nullable Content expectedAnswer, @Nullable AnswerDiffPicture picture) {
        return new GraderResult(Kind.RIGHT, RIGHT, expectedAnswer, picture);
    }

    public static GraderResult wrong(
            Message fault, FieldWriter.@Nullable Content expectedAnswer, @Nullable AnswerDiffPicture picture) {
        return new GraderResult(Kind.WRONG, fault, expectedAnswer, picture);
    }

    /** For a board without a solution, which only nothing, -1 or mere words answer rightly. */
    public static GraderResult ofImpossible(Verdict verdict, String answer) {
        boolean saysNoSolution = answer.isBlank()
                || answer.strip().equals("-1")
                || (answer.chars().noneMatch(Character::isDigit)
                        && NO_SOLUTION_PHRASE.matcher(answer).find());
        return saysNoSolution
                ? new GraderResult(Kind.RIGHT, Message.of("puzzle.answer.none", verdict.detail()), null, null)
                : wrong(Message.of("puzzle.answer.none", verdict.detail()), null, null);
    }

    /** This finding as one about a board, from 1, among several. */
    public GraderResult onBoard(int board, int boards) {
        return boards == 1
                ? this
                : new GraderResult(kind, Message.of("puzzle.answer.board", board, message), expectedAnswer, picture);
    }
}
