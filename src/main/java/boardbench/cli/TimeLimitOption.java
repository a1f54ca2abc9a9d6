package boardbench.cli;

import boardbench.core.TaskMonitor;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The {@code --time-limit} option of the commands that may search, as a picocli mixin. */
final class TimeLimitOption {
    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "The time limit for a search (default: 60).")
    private double seconds = TaskMonitor.DEFAULT_TIME_LIMIT.toSeconds();

    Duration duration() throws CommandException {
        return duration(seconds);
    }

    static Duration duration(double seconds) throws CommandException {
        if (Double.isNaN(seconds) || seconds <= 0) {
            throw new CommandException("cli.timeLimit");
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
