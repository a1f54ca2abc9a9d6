package boardbench.grading;

import boardbench.i18n.Message;
import boardbench.puzzle.grading.AnswerDiffPicture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a program's answer is right.
 *
 * @param remarks the first error in a wrong answer, or what a stricter judge would reject in a right one
 * @param picture the answer drawn on its board, or null if the answer could not be drawn
 */
public record CheckResult(
        Status status, List<Message> remarks, @Nullable AnswerDiffPicture picture) {
    /** The possible results of a check. */
    public enum Status {
        RIGHT,
        WRONG,
        /** The time ran out before the answer could be checked. */
        UNDECIDED
    }

    public boolean isRight() {
        return status == Status.RIGHT;
    }

    public Message headline() {
        return Message.of(
                switch (status) {
                    case RIGHT -> "grading.right";
                    case WRONG -> "grading.wrong";
                    case UNDECIDED -> "puzzle.undecided";
                });
    }
}
