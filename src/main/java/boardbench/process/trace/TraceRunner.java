package boardbench.process.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.Launcher;
import boardbench.process.RunningProgram;
import boardbench.process.TemporaryFolder;
import boardbench.process.build.DebugBuild;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** Runs a {@link DebugBuild} under its tracer, and delivers the events while the program runs. */
public final class TraceRunner {
    private static final int POLL_MILLIS = 100;
    private static final Duration START_LIMIT = Duration.ofSeconds(60);

    /** The memory that a debugger may use besides that of the program. */
    private static final int DEBUGGER_MEBIBYTES = 1024;

    private final DebugBuild build;
    private final Launcher launcher;
    private final int memoryMebibytes;

    /**
     * One run's input and limits.
     *
     * @param asArguments whether the words of the input are passed as arguments
     * @param window how many rows of each array, and how many cells of each row, are watched
     * @param timeLimit the time on the clock, from the first line on
     */
    public record Request(String input, boolean asArguments, int window, Duration timeLimit) {}

    public TraceRunner(DebugBuild build, Launcher launcher, int memoryMebibytes) {
        this.build = build;
        this.launcher = launcher;
        this.memoryMebibytes = memoryMebibytes;
    }

    /**
     * Runs the program until it ends, a limit is reached or the listener returns false. Throws {@link
     * BadInputException} if the debugger does not get as far as the first line.
     */
    public void run(Request request, Predicate<TraceEvent> listener, TaskMonitor monitor)
            throws IOException, BadInputException {
        List<String> arguments =
                request.asArguments() ? List.of(request.input().strip().split("\\s+")) : List.of();
        Tracer tracer = switch (build.language()) {
            case C, CPP -> new GdbTracer(build, arguments, request.window());
            case JAVA, PYTHON -> new ScriptTracer(build, arguments, request.window());
        };
        try (TemporaryFolder folder = new TemporaryFolder()) {
            Path input = folder.write(
                    folder.resolve("input/in"), (request.asArguments() ? "" : request.input()).getBytes(UTF_8));
            Path errors = folder.write(folder.resolve("err"), new byte[0]);
            AtomicLong deadline = new AtomicLong(System.nanoTime() + START_LIMIT.toNanos());
            AtomicBoolean hasStarted = new AtomicBoolean();
            String problem = "";
            try (RunningProgram running = tracer.start(launcher, input, errors)) {
                Thread watchdog = new Thread(() -> watch(running, deadline, monitor), "trace watchdog");
                watchdog.setDaemon(true);
                watchdog.start();
                tracer.follow(running.process(), errors, event -> {
                    if (!hasStarted.getAndSet(true)) {
                        deadline.set(System.nanoTime() + request.timeLimit().toNanos());
                    }
                    return listener.test(event) && !monitor.isCancelled();
                });
            } catch (IOException e) {
                // The streams break when the watchdog kills the debugger, and the events so far are then the trace.
                problem = String.valueOf(e.getMessage());
            }
            monitor.throwIfCancelled();
            if (!hasStarted.get()) {
                throw new BadInputException(
                        Message.of("process.trace.failed", firstLine(errors).orElse(problem)));
            }
        }
    }

    private void watch(RunningProgram running, AtomicLong deadline, TaskMonitor monitor) {
        try (running) {
            while (!running.process().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (monitor.isCancelled()
                        || System.nanoTime() - deadline.get() > 0
                        || running.memoryMebibytes() > memoryMebibytes + DEBUGGER_MEBIBYTES) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Optional<String> firstLine(Path errors) throws IOException {
        try (InputStream stream = Files.newInputStream(errors)) {
            return new String(stream.readNBytes(400), UTF_8)
                    .lines()
                    .findFirst()
                    .filter(line -> !line.startsWith("boardbench-"));
        }
    }
}
