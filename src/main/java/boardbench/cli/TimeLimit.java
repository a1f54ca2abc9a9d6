package boardbench.cli;

import boardbench.board.Budget;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The option of every command that may search. */
final class TimeLimit {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Give up a search after this long (default: 60).")
    private double seconds = Budget.USUAL.toSeconds();

    Duration duration() throws Refusal {
        return duration(seconds);
    }

    static Duration duration(double seconds) throws Refusal {
        if (Double.isNaN(seconds) || seconds <= 0) {
            throw new Refusal("cli.timeLimit");
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
