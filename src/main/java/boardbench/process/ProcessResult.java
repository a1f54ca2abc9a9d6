package boardbench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.text.DecodedText;
import boardbench.text.TextDecoder;
import java.time.Duration;

/**
 * The result of one run of a program.
 *
 * @param errorOutput the last part of its standard error
 * @param readInput false if the program is known not to have read its input
 * @param time the processor time that it used
 * @param exceededLimit the limit that it went over, in seconds or in MiB, or 0
 */
public record ProcessResult(
        Ending ending,
        int exitCode,
        String output,
        String errorOutput,
        boolean readInput,
        Duration time,
        double exceededLimit) {
    /** How the run ended. */
    public enum Ending {
        FINISHED,
        CRASHED,
        TIMED_OUT,
        /** The program waited for too long without computing. */
        IDLE,
        MEMORY_LIMIT_EXCEEDED,
        OUTPUT_LIMIT_EXCEEDED,
        FILE_LIMIT_EXCEEDED,
        PROCESS_LIMIT_EXCEEDED
    }

    /** Whether the program ended by itself and within its limits, normally or not. */
    public boolean hasEnded() {
        return ending == Ending.FINISHED || ending == Ending.CRASHED;
    }

    public boolean ranOutOfTime() {
        return ending == Ending.TIMED_OUT || ending == Ending.IDLE;
    }

    /** Decodes a program's output. Binary output is decoded too, because it counts as a wrong answer, not as bad input. */
    public static String decodeOutput(byte[] bytes) {
        try {
            return TextDecoder.decode(bytes).content();
        } catch (BadInputException notText) {
            return DecodedText.normalize(new String(bytes, UTF_8)).replace('\0', '\uFFFD');
        }
    }
}
