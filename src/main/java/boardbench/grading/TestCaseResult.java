package boardbench.grading;

import boardbench.i18n.Message;
import boardbench.process.ProcessResult;
import boardbench.process.SubprocessRunner;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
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

    private static final int MAX_KEPT_CHARACTERS = 64 << 10;

    private static final Map<Integer, String> SIGNAL_NAMES =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    public boolean failed() {
        return checkResult == null || checkResult.status() == CheckResult.Status.WRONG;
    }

    /** Describes what went wrong, with the most serious problem first. */
    public List<Message> failureMessages() {
        String signal = SIGNAL_NAMES.get(processResult.exitCode() - SIGNAL_EXIT_CODE_BASE);
        BigDecimal limit = BigDecimal.valueOf(processResult.exceededLimit());
        String figure = limit.stripTrailingZeros().toPlainString();
        // An answer that was checked counts for more than the exception at the end of the input that followed it.
        Message summary = switch (checkResult == null ? processResult.ending() : ProcessResult.Ending.FINISHED) {
            case FINISHED -> Message.of(processResult.readInput() ? "grading.failed.wrong" : "grading.failed.unread");
            case CRASHED ->
                signal == null
                        ? Message.of("grading.failed.crashed", processResult.exitCode())
                        : Message.of("grading.failed.signal", signal);
            case TIMED_OUT -> Message.of("grading.failed.timedOut", figure);
            case IDLE -> Message.of("grading.failed.idle", figure);
            case MEMORY_LIMIT_EXCEEDED -> Message.of("grading.failed.memory", figure);
            case OUTPUT_LIMIT_EXCEEDED -> Message.of("grading.failed.tooMuchOutput", figure);
            case FILE_LIMIT_EXCEEDED -> Message.of("grading.failed.files", figure);
            case PROCESS_LIMIT_EXCEEDED ->
                Message.of("grading.failed.processes", SubprocessRunner.MAX_PROCESSES, SubprocessRunner.MAX_THREADS);
        };
        return Stream.concat(Stream.of(summary), checkResult == null ? Stream.empty() : checkResult.remarks().stream())
                .toList();
    }

    /** Whether the program printed any words besides its answer. */
    boolean hasOtherText() {
        return processResult.output().codePoints().filter(Character::isLetter).count()
                > answer.codePoints().filter(Character::isLetter).count();
    }

    TestCaseResult<B> abridged(UnaryOperator<String> errors) {
        ProcessResult run = new ProcessResult(
                processResult.ending(),
                processResult.exitCode(),
                start(processResult.output()),
                errors.apply(processResult.errorOutput()),
                processResult.readInput(),
                processResult.time(),
                processResult.exceededLimit());
        return new TestCaseResult<>(input, inputText, run, start(answer), checkResult);
    }

    private static String start(String text) {
        return text.substring(0, Math.min(text.length(), MAX_KEPT_CHARACTERS));
    }
}
