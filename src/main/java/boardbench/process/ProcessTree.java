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

/** A process and all that it starts, so that they can be ended together. */
final class ProcessTree {
    private static final String MARKER_VARIABLE = "BOARDBENCH_RUN";
    private static final Duration KILL_TIME_LIMIT = Duration.ofSeconds(5);
    private static final Duration KILL_RETRY_DELAY = Duration.ofMillis(1);

    private final LinuxProcessScanner scanner;
    private final Process root;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    /** Starts a process that writes to two files, which must be its own. */
    ProcessTree(ProcessBuilder builder, Path out, Path err) throws IOException {
        String marker = UUID.randomUUID().toString();
        builder.environment().put(MARKER_VARIABLE, marker);
        scanner = new LinuxProcessScanner(marker, List.of(out, err));
        root = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    Process root() {
        return root;
    }

    /** Notes the children that there are now. Elsewhere than on Linux, only those that were noted can be found later. */
    void recordDescendants() {
        root.descendants().forEach(descendants::add);
    }

    /** Whether any member still runs. */
    boolean isAlive() {
        descendants.removeIf(process -> !process.isAlive() || LinuxProcessScanner.isZombie(process));
        descendants.addAll(scanner.findRunning());
        return !descendants.isEmpty() || root.isAlive();
    }

    /** Ends all members, again and again while they go on starting others. */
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
