package boardbench.process;

import boardbench.core.TaskMonitor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** A process and all its descendants, tracked so that they can be killed together. */
final class ProcessTree {
    private static final String MARKER_VARIABLE = "BOARDBENCH_RUN";
    private static final Duration KILL_TIME_LIMIT = Duration.ofSeconds(5);
    private static final Duration KILL_RETRY_DELAY = Duration.ofMillis(1);

    private final LinuxProcessScanner scanner;
    private final Process root;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    /** Starts a process that writes to two files. No other process may use those files. */
    ProcessTree(ProcessBuilder builder, Path out, Path err) throws IOException {
        String marker = UUID.randomUUID().toString();
        builder.environment().put(MARKER_VARIABLE, marker);
        scanner = new LinuxProcessScanner(marker, List.of(out, err));
        root = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    Process root() {
        return root;
    }

    /** Records the current descendants. Except on Linux, an orphan can be found later only if it was recorded. */
    void recordDescendants() {
        root.descendants().forEach(descendants::add);
    }

    /** Whether any process of the tree is still running. */
    boolean isAlive() {
        descendants.removeIf(process -> !process.isAlive() || LinuxProcessScanner.isZombie(process));
        descendants.addAll(scanner.findRunning());
        return !descendants.isEmpty() || root.isAlive();
    }

    /** Kills every process of the tree, and repeats in case they have started new ones. */
    void kill() {
        if (root.isAlive()) {
            recordDescendants();
            root.destroyForcibly();
        }
        TaskMonitor deadline = TaskMonitor.withTimeLimit(KILL_TIME_LIMIT);
        while (isAlive() && !deadline.shouldStop()) {
            descendants.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(KILL_RETRY_DELAY.toNanos());
        }
    }
}
