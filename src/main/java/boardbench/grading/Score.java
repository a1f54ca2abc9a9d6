package boardbench.grading;

import java.time.Duration;

/**
 * How a program did on its cases.
 *
 * @param cases the cases that it was run on. In a class, those that were left after its third timeout count too.
 * @param slowest the most processor time that one case took
 */
public record Score(int passed, int cases, Duration slowest) {
    public static final Score NONE = new Score(0, 0, Duration.ZERO);

    Score plus(TestCaseResult<?> result) {
        Duration time = result.processResult().time();
        return new Score(passed + (result.failed() ? 0 : 1), cases + 1, time.compareTo(slowest) > 0 ? time : slowest);
    }

    /** The score once some of the passed cases have turned out to fail. */
    Score minus(int failures) {
        return new Score(Math.max(0, passed - failures), cases, slowest);
    }
}
