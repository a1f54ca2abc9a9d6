package boardbench.grading;

import boardbench.puzzle.Grader;
import java.time.Duration;

/**
 * The settings of a test.
 *
 * @param timeLimit the time limit for each run of the program
 * @param strict whether differences in spacing or numbering, and prompts, count as failures in a judge's own format
 * @param maxSize the largest input to send, in the sense of {@link Grader#testCases}
 */
public record TestPlan(long seed, int cases, Duration timeLimit, boolean strict, int maxSize) {
    public static final int DEFAULT_CASES = 500;
    public static final int DEFAULT_SECONDS = 2;
}
