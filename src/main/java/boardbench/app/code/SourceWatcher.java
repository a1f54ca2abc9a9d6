package boardbench.app.code;

import java.util.Optional;
import javafx.concurrent.ScheduledService;
import javafx.concurrent.Task;
import javafx.util.Duration;

/**
 * Tests a program again when one of its files is saved. It compares times of modification, which unlike a watch service
 * works at once on every system and on network drives.
 */
final class SourceWatcher extends ScheduledService<Optional<ProgramTestRun<?>>> {
    private static final Duration PERIOD = Duration.millis(400);

    private final ProgramSession<?> program;

    SourceWatcher(ProgramSession<?> program) {
        this.program = program;
        setPeriod(PERIOD);
        setOnSucceeded(event -> {
            if (getValue().isPresent() && getValue().equals(program.run())) {
                program.test();
            }
        });
    }

    /** The task's result is the test whose files have changed. */
    @Override
    protected Task<Optional<ProgramTestRun<?>>> createTask() {
        Optional<ProgramTestRun<?>> test = program.run().map(run -> run);
        return new Task<>() {
            @Override
            protected Optional<ProgramTestRun<?>> call() {
                return test.filter(ProgramTestRun::isOutdated);
            }
        };
    }
}
