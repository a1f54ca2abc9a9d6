package boardbench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.process.ProcessResult.Ending;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Runs a program as a new process for each input, and stops it at its limits. Its standard streams are redirected to files,
 * so the runner cannot be blocked by a program that never reads, or by child processes that keep its output open.
 */
public final class SubprocessRunner implements ProgramRunner, AutoCloseable {
    public static final int MAX_OUTPUT_MEBIBYTES = 32;
    public static final int MAX_PROCESSES = 64;
    public static final int MAX_THREADS = 256;

    private static final int POLL_MILLIS = 20;
    private static final int EXCERPT_BYTES = 1600;
    private static final int START_BYTES = 64 << 10;

    /** The exit code of a process that was killed by SIGXFSZ, for writing too large a file. */
    private static final int FILE_SIZE_EXIT_CODE = 128 + 25;

    private static final Pattern OUT_OF_MEMORY =
            Pattern.compile("OutOfMemoryError: (?!unable to create)|\\bMemoryError|std::bad_alloc");

    /** The input file is given this access time, long in the past, so that any read moves it forward. */
    private static final long OLD_ACCESS_MILLIS = 1000;

    private final Program program;
    private final Launcher launcher;
    private final int memoryMebibytes;
    private final TemporaryFolder folder = new TemporaryFolder();
    private final Path inputFile = folder.resolve("in");
    private final Path outputFile = folder.resolve("out");
    private final Path errorFile = folder.resolve("err");

    /** Whether this file system updates a file's access time when the file is read. */
    private final boolean tracksAccessTime;

    /** How a run ended, with the limit that it exceeded. */
    private record Stop(Ending ending, double limit) {}

    /** Runs a command that the user has typed. */
    public SubprocessRunner(Program program) throws IOException {
        this(program, Launcher.trusted(), 0);
    }

    /** A memory limit of 0 means none. */
    public SubprocessRunner(Program program, Launcher launcher, int memoryMebibytes) throws IOException {
        this.program = program;
        this.launcher = launcher;
        this.memoryMebibytes = memoryMebibytes;
        writeInput("0");
        tracksAccessTime = !wasInputRead() && Files.readAllBytes(inputFile).length > 0 && wasInputRead();
    }

    private void writeInput(String input) throws IOException {
        Files.getFileAttributeView(folder.write(inputFile, input.getBytes(UTF_8)), BasicFileAttributeView.class)
                .setTimes(null, FileTime.fromMillis(OLD_ACCESS_MILLIS), null);
    }

    private boolean wasInputRead() throws IOException {
        return Files.readAttributes(inputFile, BasicFileAttributes.class)
                        .lastAccessTime()
                        .toMillis()
                > OLD_ACCESS_MILLIS;
    }

    @Override
    public ProcessResult run(Request request, TaskMonitor monitor) throws IOException, BadInputException {
        monitor.throwIfCancelled();
        writeInput(request.asArguments() ? "" : request.input());
        try (RunningProgram running = launcher.start(
                request.asArguments()
                        ? program.withArguments(List.of(request.input().strip().split("\\s+")))
                        : program,
                Redirect.from(inputFile.toFile()),
                Redirect.appendTo(folder.write(outputFile, new byte[0]).toFile()),
                Redirect.appendTo(folder.write(errorFile, new byte[0]).toFile()))) {
            return watch(running, request, monitor);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Time in which the program waits for a processor does not count as idle, so a busy machine changes no verdict. */
    private ProcessResult watch(RunningProgram running, Request request, TaskMonitor monitor)
            throws IOException, InterruptedException {
        Duration idleLimit = request.timeLimit().multipliedBy(2).plusSeconds(2);
        Duration idle = Duration.ZERO;
        ResourceUsage peak = ResourceUsage.NONE;
        long lastPoll = System.nanoTime();
        while (!running.process().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            monitor.throwIfCancelled();
            ResourceUsage usage = running.usage();
            long now = System.nanoTime();
            if (!usage.runnable() && usage.processorTime().compareTo(peak.processorTime()) <= 0) {
                idle = idle.plusNanos(now - lastPoll);
            }
            lastPoll = now;
            peak = peak.max(usage);
            Optional<Stop> stop = idle.compareTo(idleLimit) > 0
                    ? Optional.of(new Stop(Ending.IDLE, idleLimit.toMillis() / 1000.0))
                    : exceededLimit(peak, request);
            if (stop.isPresent()) {
                return result(stop.get(), 0, usageReport().errorOutput(), peak, request);
            }
        }
        // A program that was killed because Boardbench is exiting must not be reported as crashing.
        if (running.wasKilled()) {
            throw new CancellationException();
        }
        UsageReport report = usageReport();
        peak = peak.max(report.usage());
        int exitCode = running.process().exitValue();
        Stop stop = exceededLimit(peak, request).orElseGet(() -> ending(exitCode, report.errorOutput()));
        return result(stop, exitCode, report.errorOutput(), peak, request);
    }

    private Optional<Stop> exceededLimit(ResourceUsage usage, Request request) throws IOException {
        Stop stop = null;
        if (Math.max(Files.size(outputFile), Files.size(errorFile)) > (long) request.maxOutputMebibytes() << 20) {
            stop = new Stop(Ending.OUTPUT_LIMIT_EXCEEDED, request.maxOutputMebibytes());
        } else if (!launcher.isTrusted() && (usage.processes() > MAX_PROCESSES || usage.threads() > MAX_THREADS)) {
            stop = new Stop(Ending.PROCESS_LIMIT_EXCEEDED, 0);
        } else if (usage.folderIsFull()) {
            stop = new Stop(Ending.FILE_LIMIT_EXCEEDED, Sandbox.FOLDER_MEBIBYTES);
        } else if (memoryMebibytes > 0
                && usage.memoryKibibytes() > ((long) memoryMebibytes + program.runtimeMebibytes()) << 10) {
            stop = new Stop(Ending.MEMORY_LIMIT_EXCEEDED, memoryMebibytes);
        } else if (usage.processorTime().compareTo(request.timeLimit()) > 0) {
            stop = new Stop(Ending.TIMED_OUT, request.timeLimit().toMillis() / 1000.0);
        }
        return Optional.ofNullable(stop);
    }

    private Stop ending(int exitCode, String errorOutput) {
        if (exitCode == FILE_SIZE_EXIT_CODE && !launcher.isTrusted()) {
            return new Stop(Ending.FILE_LIMIT_EXCEEDED, Launcher.MAX_FILE_MEBIBYTES);
        }
        if (exitCode != 0
                && memoryMebibytes > 0
                && OUT_OF_MEMORY.matcher(errorOutput).find()) {
            return new Stop(Ending.MEMORY_LIMIT_EXCEEDED, memoryMebibytes);
        }
        return new Stop(exitCode == 0 ? Ending.FINISHED : Ending.CRASHED, 0);
    }

    private ProcessResult result(Stop stop, int exitCode, String errorOutput, ResourceUsage usage, Request request)
            throws IOException {
        boolean hasEnded = stop.ending() == Ending.FINISHED || stop.ending() == Ending.CRASHED;
        return new ProcessResult(
                stop.ending(),
                exitCode,
                ProcessResult.decodeOutput(read(outputFile, 0, hasEnded ? MAX_OUTPUT_MEBIBYTES << 20 : EXCERPT_BYTES)),
                errorOutput,
                !tracksAccessTime || request.asArguments() || wasInputRead(),
                usage.processorTime(),
                stop.limit());
    }

    private UsageReport usageReport() throws IOException {
        return UsageReport.parse(read(errorFile, Math.max(0, Files.size(errorFile) - EXCERPT_BYTES), EXCERPT_BYTES));
    }

    /** The start of the last run's standard error, where a compiler's most useful message is. */
    public String errorOutputStart() throws IOException {
        return UsageReport.parse(read(errorFile, 0, START_BYTES)).errorOutput();
    }

    private static byte[] read(Path file, long from, int maxBytes) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(from);
            return stream.readNBytes(maxBytes);
        }
    }

    @Override
    public void close() {
        folder.close();
    }
}
