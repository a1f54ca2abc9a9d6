package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.core.ShutdownHook;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program as a new process for each input. Its standard streams are redirected to files, so the runner cannot be
 * blocked by a program that never reads, or by child processes that keep its output open.
 */
public final class SubprocessRunner implements ProgramRunner, AutoCloseable {
    public static final int MAX_OUTPUT_MEBIBYTES = 32;

    private static final int POLL_MILLIS = 10;
    private static final int GRACE_MILLIS = 150;
    private static final int EXCERPT_BYTES = 1500;

    /** The input file is given this access time, long in the past, so that any read moves it forward. */
    private static final long OLD_ACCESS_MILLIS = 1000;

    private final Program program;
    private final Path folder = Files.createTempDirectory("boardbench-");
    private final Path inputFile = folder.resolve("in");
    private final Path outputFile = folder.resolve("out");
    private final Path errorFile = folder.resolve("err");
    private final ShutdownHook shutdownHook;

    /** Whether this file system updates a file's access time when the file is read. */
    private final boolean tracksAccessTime;

    private volatile @Nullable ProcessTree running;

    public SubprocessRunner(Program program) throws IOException {
        this.program = program;
        writeInput("0");
        tracksAccessTime = !wasInputRead() && Files.readAllBytes(inputFile).length > 0 && wasInputRead();
        shutdownHook = ShutdownHook.add(this::cleanUp);
    }

    private void writeInput(String input) throws IOException {
        Files.writeString(inputFile, input);
        Files.getFileAttributeView(inputFile, BasicFileAttributeView.class)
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
        writeInput(request.asArguments() ? "" : request.input());
        ProcessTree tree = start(
                request.asArguments()
                        ? program.withArguments(List.of(request.input().strip().split("\\s+")))
                        : program);
        long start = System.nanoTime();
        ProcessResult.Ending ending;
        Duration time;
        try {
            ending = waitForEnd(tree, request, monitor);
            time = Duration.ofNanos(System.nanoTime() - start);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            tree.kill();
        }
        int exitCode = ending == ProcessResult.Ending.CRASHED ? tree.root().exitValue() : 0;
        int maxOutputBytes =
                ending == ProcessResult.Ending.OUTPUT_LIMIT_EXCEEDED ? EXCERPT_BYTES : MAX_OUTPUT_MEBIBYTES << 20;
        return new ProcessResult(
                ending,
                exitCode,
                readText(outputFile, 0, maxOutputBytes),
                readText(errorFile, Math.max(0, Files.size(errorFile) - EXCERPT_BYTES), EXCERPT_BYTES),
                !tracksAccessTime || request.asArguments() || wasInputRead(),
                time);
    }

    /** The start of the last run's standard error, where a compiler's most useful message is. */
    String errorOutputStart() throws IOException {
        return readText(errorFile, 0, 4 * EXCERPT_BYTES);
    }

    private ProcessTree start(Program command) throws BadInputException {
        try {
            ProcessTree tree =
                    new ProcessTree(command.processBuilder().redirectInput(inputFile.toFile()), outputFile, errorFile);
            running = tree;
            return tree;
        } catch (IOException e) {
            String cause = String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage())
                    .replaceFirst("^.*error[=:] ?\\d+,? *", "");
            String name = program.words().get(0);
            boolean exists = new File(program.folder().toFile(), name).isFile();
            throw new BadInputException(
                    exists
                            ? Message.of("grading.cannotStart.file", TokenizedLine.quote(name))
                            : Message.of("grading.cannotStart", TokenizedLine.quote(name), cause));
        }
    }

    private ProcessResult.Ending waitForEnd(ProcessTree tree, Request request, TaskMonitor monitor)
            throws IOException, InterruptedException {
        TaskMonitor timeLimit = TaskMonitor.withTimeLimit(request.timeLimit());
        for (int polls = 0; !tree.root().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); polls++) {
            monitor.throwIfCancelled();
            if (exceedsOutputLimit(request) || timeLimit.shouldStop()) {
                return exceedsOutputLimit(request)
                        ? ProcessResult.Ending.OUTPUT_LIMIT_EXCEEDED
                        : ProcessResult.Ending.TIMED_OUT;
            }
            // Listing processes is slow, so do it on every fifth poll only, and not at all for a very short run.
            if (polls % 5 == 2) {
                tree.recordDescendants();
            }
        }
        if (exceedsOutputLimit(request) || tree.root().exitValue() != 0) {
            return exceedsOutputLimit(request)
                    ? ProcessResult.Ending.OUTPUT_LIMIT_EXCEEDED
                    : ProcessResult.Ending.CRASHED;
        }
        if (!tree.isAlive()) {
            return ProcessResult.Ending.FINISHED;
        }
        Thread.sleep(GRACE_MILLIS);
        return tree.isAlive() ? ProcessResult.Ending.LEFT_PROCESSES_RUNNING : ProcessResult.Ending.FINISHED;
    }

    private boolean exceedsOutputLimit(Request request) throws IOException {
        return Math.max(Files.size(outputFile), Files.size(errorFile)) > (long) request.maxOutputMebibytes() << 20;
    }

    private static String readText(Path file, long from, int maxBytes) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(from);
            return ProcessResult.decodeOutput(stream.readNBytes(maxBytes));
        }
    }

    private void cleanUp() {
        Optional.ofNullable(running).ifPresent(ProcessTree::kill);
        Stream.of(inputFile, outputFile, errorFile, folder).map(Path::toFile).forEach(File::delete);
    }

    @Override
    public void close() {
        cleanUp();
        shutdownHook.remove();
    }
}
