package boardbench.judge;

import boardbench.board.Message;
import boardbench.puzzle.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program's run on one input, with the ruling on its answer if it came to give one.
 *
 * @param text the input as it was sent
 */
public record Trial<B>(
        List<B> input, String text, Run run, @Nullable Ruling ruling) {
    /** A shell reports death by a signal as this plus the signal's number, and so does Java. */
    private static final int SIGNAL = 128;

    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    public boolean failed() {
        return ruling == null || ruling.kind() == Verdict.Kind.IMPOSSIBLE;
    }

    /** What went wrong, the worst first. */
    public List<Message> faults() {
        String signal = SIGNALS.get(run.exitCode() - SIGNAL);
        Message first = switch (run.ending()) {
            case FINISHED -> Message.of(run.readInput() ? "judge.failed.wrong" : "judge.failed.unread");
            case CRASHED ->
                signal == null
                        ? Message.of("judge.failed.crashed", run.exitCode())
                        : Message.of("judge.failed.signal", signal);
            case TIMED_OUT ->
                Message.of("judge.failed.timedOut", Math.round(run.time().toMillis() / 100.0) / 10.0);
            case FLOODED -> Message.of("judge.failed.flooded", Runner.MOST_MEBIBYTES);
            case LEFT_CHILDREN -> Message.of("judge.failed.children");
        };
        return Stream.concat(Stream.of(first), ruling == null ? Stream.empty() : ruling.remarks().stream())
                .toList();
    }
}
