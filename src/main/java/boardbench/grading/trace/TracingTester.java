package boardbench.grading.trace;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.grading.CaseLog;
import boardbench.grading.ProgramTester;
import boardbench.grading.TestCaseResult;
import boardbench.grading.TestPlan;
import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import boardbench.process.Launcher;
import boardbench.process.SourceLanguage;
import boardbench.process.build.ProgramSources;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.trace.ProgramTrace;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Tests one source, and if it is wrong, traces its smallest failing input in order to name the lines that may be at fault. */
public final class TracingTester<B> {
    /** The verdict is known by then, and should not wait long for its explanation. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    private final Puzzle<B> puzzle;
    private final TestPlan plan;
    private final Launcher launcher;
    private volatile ProgramTester<B> tester;

    public TracingTester(Puzzle<B> puzzle, ProgramTester<B> tester, TestPlan plan, Launcher launcher) {
        this.puzzle = puzzle;
        this.tester = tester;
        this.plan = plan;
        this.launcher = launcher;
    }

    /** Describes the current phase of the test. */
    public Message state() {
        return tester.state();
    }

    /** The verdict is the tester's. If the program cannot be traced, the report only says why. */
    public TestReport<B> test(ProgramSources sources, TaskMonitor monitor) throws IOException {
        if (SourceLanguage.of(sources.entry()).isEmpty()) {
            return tester.test(sources, monitor);
        }
        CaseLog<B> log = new CaseLog<>(List.of());
        TaskMonitor building = monitor.child(ChronoUnit.FOREVER.getDuration());
        AtomicReference<@Nullable ProgramDebugger<B>> built = new AtomicReference<>();
        FutureTask<ProgramDebugger<B>> build = new FutureTask<>(() -> {
            ProgramDebugger<B> debugger = new ProgramDebugger<>(puzzle, sources, plan, launcher, building);
            built.set(debugger);
            return debugger;
        });
        // The debug build is made while the failing input is shrunk, but not at all for a program that is right.
        Thread builder = new Thread(
                () -> {
                    while (!building.isCancelled()
                            && log.entries().stream()
                                    .noneMatch(entry -> entry.result().failed())) {
                        LockSupport.parkNanos(POLL_INTERVAL.toNanos());
                    }
                    if (!building.isCancelled()) {
                        build.run();
                    }
                },
                "debug build");
        builder.start();
        try {
            ProgramTester<B> logged = tester.withLog(log);
            tester = logged;
            TestReport<B> report = logged.test(sources, monitor);
            TestCaseResult<B> failure = report.failure();
            Convention<B> convention = report.convention();
            if (report.outcome() != TestReport.Outcome.WRONG || failure == null || convention == null) {
                return report;
            }
            build.run();
            return explained(report, build, failure, convention, monitor);
        } finally {
            building.cancel();
            awaitEnd(builder);
            Optional.ofNullable(built.get()).ifPresent(ProgramDebugger::close);
        }
    }

    private TestReport<B> explained(
            TestReport<B> report,
            Future<ProgramDebugger<B>> build,
            TestCaseResult<B> failure,
            Convention<B> convention,
            TaskMonitor monitor)
            throws IOException {
        try {
            ProgramDebugger<B> debugger = build.get();

            ProgramTrace trace = debugger.trace(failure, convention, TIME_LIMIT, partial -> {}, monitor);
            TestReport<B> longer = report.withSuspectLines(trace.suspectNumbers());
            for (Message sentence : trace.explanation()) {
                longer = longer.withDetail(sentence);
            }
            return longer;
        } catch (ExecutionException e) {
            monitor.throwIfCancelled();
            return e.getCause() instanceof BadInputException missing ? withoutTrace(report, missing) : report;
        } catch (BadInputException e) {
            return withoutTrace(report, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private TestReport<B> withoutTrace(TestReport<B> report, BadInputException reason) {
        return report.withDetail(Message.of("trace.notTraced", reason.problem().message()));
    }

    private static void awaitEnd(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
