package boardbench.process;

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
}
