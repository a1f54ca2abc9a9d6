package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.grading.AnswerChecker;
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
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program on one input after another. Its three streams are files, so a program that never reads, or whose
 * children keep its output open, cannot block us.
 */
public final class ProgramRunner implements AutoCloseable {
    public static final int MAX_MEBIBYTES = 32;

    private static final int POLL_MILLIS = 10;
    private static final int GRACE_MILLIS = 150;
    private static final int ERRORS_KEPT = 1500;

    private final Program program;
    private final Path folder = Files.createTempDirectory("boardbench-");
    private final Path in = folder.resolve("in");
    private final Path out = folder.resolve("out");
    private final Path err = folder.resolve("err");
    private final Thread onExit = new Thread(this::cleanUp);

    /** Whether reading a file shows in its time of access here. */
    private final boolean readingShows;

    private volatile @Nullable ProcessTree running;

    public ProgramRunner(Program program) throws IOException {
        this.program = program;
        offer("0");
        readingShows = !wasRead() && Files.readAllBytes(in).length > 0 && wasRead();
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    private void offer(String input) throws IOException {
        Files.writeString(in, input);
        Files.getFileAttributeView(in, BasicFileAttributeView.class).setTimes(null, FileTime.fromMillis(1000), null);
    }

    private boolean wasRead() throws IOException {
        return Files.readAttributes(in, BasicFileAttributes.class)
                        .lastAccessTime()
                        .toMillis()
                > 1000;
    }

    /** A program that cannot be started is a bad input. */
    public ProcessResult run(String input, Duration limit, TaskMonitor monitor) throws IOException, BadInputException {
        offer(input);
        ProcessTree family = start();
        long start = System.nanoTime();
        ProcessResult.Ending ending;
        Duration time;
        try {
            ending = await(family, TaskMonitor.withTimeLimit(limit), monitor);
            time = Duration.ofNanos(System.nanoTime() - start);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            family.end();
        }
        int exit = ending == ProcessResult.Ending.CRASHED ? family.parent().exitValue() : 0;
        int kept = ending == ProcessResult.Ending.FLOODED ? ERRORS_KEPT : MAX_MEBIBYTES << 20;
        return new ProcessResult(
                ending,
                exit,
                text(out, 0, kept),
                text(err, Math.max(0, Files.size(err) - ERRORS_KEPT), ERRORS_KEPT),
                !readingShows || wasRead(),
                time);
    }

    private ProcessTree start() throws BadInputException {
        try {
            ProcessTree family = new ProcessTree(program.builder().redirectInput(in.toFile()), out, err);
            running = family;
            return family;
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

    private ProcessResult.Ending await(ProcessTree family, TaskMonitor limit, TaskMonitor monitor)
            throws IOException, InterruptedException {
        for (int polls = 0; !family.parent().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); polls++) {
            monitor.throwIfCancelled();
            if (isFlooded() || limit.shouldStop()) {
                return isFlooded() ? ProcessResult.Ending.FLOODED : ProcessResult.Ending.TIMED_OUT;
            }
            if (polls % 5 == 2) {
                family.watch();
            }
        }
        if (isFlooded() || family.parent().exitValue() != 0) {
            return isFlooded() ? ProcessResult.Ending.FLOODED : ProcessResult.Ending.CRASHED;
        }
        if (!family.isAlive()) {
            return ProcessResult.Ending.FINISHED;
        }
        Thread.sleep(GRACE_MILLIS);
        return family.isAlive() ? ProcessResult.Ending.LEFT_CHILDREN : ProcessResult.Ending.FINISHED;
    }

    private boolean isFlooded() throws IOException {
        return Math.max(Files.size(out), Files.size(err)) > MAX_MEBIBYTES << 20;
    }

    private static String text(Path file, long from, int max) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(from);
            return AnswerChecker.decodeOutput(stream.readNBytes(max));
        }
    }

    private void cleanUp() {
        Optional.ofNullable(running).ifPresent(ProcessTree::end);
        Stream.of(in, out, err, folder).map(Path::toFile).forEach(File::delete);
    }

    @Override
    public void close() {
        cleanUp();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }
}
