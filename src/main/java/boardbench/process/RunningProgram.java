package boardbench.process;

import boardbench.core.ShutdownHook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A program that a {@link Launcher} has started. Closing it ends the program and the processes that it has started. */
public final class RunningProgram implements AutoCloseable {
    private static final int KILL_SECONDS = 5;

    /** Linux signals a process when the thread that started it ends, so these threads last as long as the JVM. */
    private static final Executor STARTERS = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, Long.MAX_VALUE, TimeUnit.NANOSECONDS, new SynchronousQueue<>(), task -> {
                Thread thread = new Thread(task, "process starter");
                thread.setDaemon(true);
                return thread;
            });

    private final Process process;
    private final boolean sandboxed;
    private final ShutdownHook shutdownHook;
    private volatile boolean killed;

    RunningProgram(ProcessBuilder builder, boolean sandboxed) throws IOException {
        this.sandboxed = sandboxed;
        try {
            process = CompletableFuture.supplyAsync(() -> start(builder), STARTERS)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof UncheckedIOException failure ? failure.getCause() : new IOException(e);
        }
        shutdownHook = ShutdownHook.add(this::kill);
    }

    private static Process start(ProcessBuilder builder) {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The process, for its streams and its exit code. */
    public Process process() {
        return process;
    }

    /** The memory that its processes use at the moment. */
    public long memoryMebibytes() {
        return usage().memoryKibibytes() >> 10;
    }

    boolean wasKilled() {
        return killed;
    }

    ResourceUsage usage() {
        return ResourceUsage.of(process, sandboxed);
    }

    /** The launcher's own process is asked to end, which makes it kill the orphans as well. */
    private void kill() {
        if (!process.isAlive()) {
            return;
        }
        killed = true;
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroy();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit()
                .completeOnTimeout(process, KILL_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }

    @Override
    public void close() {
        kill();
        shutdownHook.remove();
    }
}
