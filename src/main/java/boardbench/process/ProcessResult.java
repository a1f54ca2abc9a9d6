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
 */
public record ProcessResult(
        Ending ending, int exitCode, String output, String errorOutput, boolean readInput, Duration time) {
    /** How the run ended. */
    public enum Ending {
        FINISHED,
        CRASHED,
        TIMED_OUT,
        OUTPUT_LIMIT_EXCEEDED,
        LEFT_PROCESSES_RUNNING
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
