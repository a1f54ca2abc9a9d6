package boardbench.grading;

import boardbench.i18n.Message;
import boardbench.process.ProcessResult;
import boardbench.process.SubprocessRunner;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of running a program on one input.
 *
 * @param inputText the input as it was sent
 * @param answer the program's output without the text around the answer
 * @param checkResult the check of the answer, or null if the program did not finish normally
 */
public record TestCaseResult<B>(
        List<B> input,
        String inputText,
        ProcessResult processResult,
        String answer,
        @Nullable CheckResult checkResult) {
    /** Like a shell, Java reports a process killed by a signal with this exit code plus the signal's number. */
    private static final int SIGNAL_EXIT_CODE_BASE = 128;

    private static final Map<Integer, String> SIGNAL_NAMES =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    public boolean failed() {
        return checkResult == null || checkResult.status() == CheckResult.Status.WRONG;
    }

    /** Describes what went wrong, with the most serious problem first. */
    public List<Message> failureMessages() {
        String signal = SIGNAL_NAMES.get(processResult.exitCode() - SIGNAL_EXIT_CODE_BASE);
        Message summary = switch (processResult.ending()) {
            case FINISHED -> Message.of(processResult.readInput() ? "grading.failed.wrong" : "grading.failed.unread");
            case CRASHED ->
                signal == null
                        ? Message.of("grading.failed.crashed", processResult.exitCode())
                        : Message.of("grading.failed.signal", signal);
            case TIMED_OUT ->
                Message.of(
                        "grading.failed.timedOut",
                        Math.round(processResult.time().toMillis() / 100.0) / 10.0);
            case OUTPUT_LIMIT_EXCEEDED ->
                Message.of("grading.failed.tooMuchOutput", SubprocessRunner.MAX_OUTPUT_MEBIBYTES);
            case LEFT_PROCESSES_RUNNING -> Message.of("grading.failed.children");
        };
        return Stream.concat(Stream.of(summary), checkResult == null ? Stream.empty() : checkResult.remarks().stream())
                .toList();
    }

    /** Whether the program printed any words besides its answer. */
    boolean hasOtherText() {
        return processResult.output().codePoints().filter(Character::isLetter).count()
                > answer.codePoints().filter(Character::isLetter).count();
    }
}
