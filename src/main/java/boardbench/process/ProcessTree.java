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
    private static final String VARIABLE = "BOARDBENCH_RUN";
    private static final Duration DYING = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(1);

    private final LinuxProcessScanner census;
    private final Process parent;
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();

    /** Starts a process that writes to two files, which must be its own. */
    ProcessTree(ProcessBuilder builder, Path out, Path err) throws IOException {
        String mark = UUID.randomUUID().toString();
        builder.environment().put(VARIABLE, mark);
        census = new LinuxProcessScanner(mark, List.of(out, err));
        parent =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    Process parent() {
        return parent;
    }

    /** Notes the children that there are now. Elsewhere than on Linux, only those that were noted can be found later. */
    void watch() {
        parent.descendants().forEach(seen::add);
    }

    /** Whether any member still runs. */
    boolean isAlive() {
        seen.removeIf(process -> !process.isAlive() || LinuxProcessScanner.isZombie(process));
        seen.addAll(census.survivors());
        return !seen.isEmpty() || parent.isAlive();
    }

    /** Ends all members, again and again while they go on starting others. */
    void end() {
        if (parent.isAlive()) {
            watch();
            parent.destroyForcibly();
        }
        TaskMonitor patience = TaskMonitor.withTimeLimit(DYING);
        while (isAlive() && !patience.shouldStop()) {
            seen.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
