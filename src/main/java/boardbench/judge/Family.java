package boardbench.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A process and all that it starts, so that they can be ended together. */
final class Family {
    private static final String VARIABLE = "BOARDBENCH_RUN";
    private static final Path PROCESSES = Path.of("/proc");

    private final String name = UUID.randomUUID().toString();
    private final Process parent;
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();

    /** Starts a process. Its children inherit a variable, by which Linux shows them even when their parent is gone. */
    Family(ProcessBuilder builder) throws IOException {
        builder.environment().put(VARIABLE, name);
        parent = builder.start();
    }

    Process parent() {
        return parent;
    }

    /** Notes the children that there are now. Elsewhere than on Linux, only those that were noted can be found later. */
    void watch() {
        parent.descendants().forEach(seen::add);
    }

    boolean hasChildrenLeft() {
        return !children().isEmpty();
    }

    private List<ProcessHandle> children() {
        Stream<ProcessHandle> found = Files.isDirectory(PROCESSES.resolve("self"))
                ? ProcessHandle.allProcesses().filter(this::isMarked)
                : Stream.empty();
        return Stream.concat(found, seen.stream().filter(Family::isRunning)).toList();
    }

    private boolean isMarked(ProcessHandle process) {
        return read(process, "environ").contains(name);
    }

    /** A process that has ended counts as alive until it is collected, which in a container may never happen. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && !read(process, "status").contains("(zombie)");
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(PROCESSES.resolve(process.pid() + "/" + file), ISO_8859_1);
        } catch (IOException notOursOrGone) {
            return "";
        }
    }

    /** Ends all members, again and again while they go on starting others. */
    void end() {
        watch();
        parent.destroyForcibly();
        for (int round = 0; round < 100; round++) {
            List<ProcessHandle> left = children();
            if (left.isEmpty()) {
                return;
            }
            left.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
