package boardbench.puzzle.trace;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a run first goes wrong.
 *
 * @param step the step of the {@link ProgramRun} at which it shows
 * @param cell the cell that it concerns, if there is one
 * @param sentence what the trace shows there
 * @param cause an earlier event that explains it, if the trace shows one
 * @param suspects at most three lines of the {@link ProgramText}, the most likely first
 */
public record Fault(
        int step,
        @Nullable Cell cell,
        Message sentence,
        @Nullable Message cause,
        List<Integer> suspects) {
    private static final int MAX_SUSPECTS = 3;

    /** A fault whose suspects are the first different lines of some candidates. */
    public static Fault of(int step, @Nullable Cell cell, Message sentence, IntStream... candidates) {
        return new Fault(
                step,
                cell,
                sentence,
                null,
                lines(candidates).limit(MAX_SUSPECTS).boxed().toList());
    }

    /** Joins lists of lines, without repeats. */
    public static IntStream lines(IntStream... lists) {
        return Stream.of(lists).flatMapToInt(list -> list).distinct();
    }

    public IntStream suspectLines() {
        return suspects.stream().mapToInt(line -> line);
    }

    /** This fault with a cause, and with other suspects. */
    public Fault causedBy(Message earlier, IntStream... candidates) {
        return new Fault(
                step,
                cell,
                sentence,
                earlier,
                of(step, cell, sentence, candidates).suspects());
    }
}
