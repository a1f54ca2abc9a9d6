package boardbench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.text.DecodedText;
import boardbench.text.TextDecoder;
import java.time.Duration;

/**
 * One run of a program.
 *
 * @param errorOutput the end of its standard error
 * @param readInput false if it is known never to have read its input
 */
public record ProcessResult(
        Ending ending, int exitCode, String output, String errorOutput, boolean readInput, Duration time) {
    /** How a run came to its end. */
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
