package boardbench.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import boardbench.core.TaskMonitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the processes of one run in Linux's {@code /proc}, even those whose parent is gone. They are known by what they
 * inherit: a mark in their environment, or one of the run's output files. Other systems show none.
 */
final class LinuxProcessScanner {
    private static final Path PROC = Path.of("/proc");
    private static final Duration SCAN_TIME_LIMIT = Duration.ofSeconds(1);
    private static final int MAX_FILE_LENGTH = 1 << 18;

    private final String marker;
    private final List<Path> outputs;

    /** The processes that are older than the run, have ended, or were found to be another's. */
    private final Set<String> ignoredPids = listPids();

    /** To be made before the run starts. */
    LinuxProcessScanner(String marker, List<Path> outputs) {
        this.marker = marker;
        this.outputs = outputs;
    }

    /**
     * Some processes of the run that are alive, if there are any. One listing does not show that there are none: a
     * process may start another and end before it is looked at. So we list until nothing new turns up.
     */
    synchronized List<ProcessHandle> findRunning() {
        List<ProcessHandle> found = new ArrayList<>();
        TaskMonitor deadline = TaskMonitor.withTimeLimit(SCAN_TIME_LIMIT);
        while (found.isEmpty() && !deadline.shouldStop()) {
            Set<String> unknown = listPids();
            unknown.removeAll(ignoredPids);
            if (unknown.isEmpty()) {
                break;
            }
            unknown.forEach(pid -> examine(pid, found));
        }
        return found;
    }

    /** A busy process without an environment is left for the next listing: so looks one that is loading a program. */
    private void examine(String pid, List<ProcessHandle> found) {
        try {
            char stateBefore = state(pid);
            String environment = read(pid, "environ");
            if (environment.contains(marker) || writesToOutput(pid)) {
                ProcessHandle.of(Long.parseLong(pid)).ifPresent(found::add);
            } else if (!environment.isEmpty() || !(isBusy(stateBefore) || isBusy(state(pid)))) {
                ignoredPids.add(pid);
            }
        } catch (IOException goneOrAnotherUsers) {
            ignoredPids.add(pid);
        }
    }

    private boolean writesToOutput(String pid) {
        Path streams = PROC.resolve(pid + "/fd");
        return outputs.stream()
                .anyMatch(
                        output -> isSameFile(streams.resolve("1"), output) || isSameFile(streams.resolve("2"), output));
    }

    private static boolean isSameFile(Path stream, Path file) {
        try {
            return Files.isSameFile(stream, file);
        } catch (IOException closed) {
            return false;
        }
    }

    /** A process that has ended counts as alive until it is collected, which in a container may never happen. */
    static boolean isZombie(ProcessHandle process) {
        try {
            return state(Long.toString(process.pid())) == 'Z';
        } catch (IOException goneOrNotLinux) {
            return false;
        }
    }

    private static boolean isBusy(char state) {
        return state == 'R' || state == 'D';
    }

    /** The state's letter follows the program's name, which is in brackets and may hold some itself. */
    private static char state(String pid) throws IOException {
        String stat = read(pid, "stat");
        int stateIndex = stat.lastIndexOf(')') + 2;
        return stateIndex < stat.length() ? stat.charAt(stateIndex) : 'X';
    }

    /** Reads in one call, since an environment ends early if its process loads another program between two. */
    private static String read(String pid, String file) throws IOException {
        try (InputStream stream = Files.newInputStream(PROC.resolve(pid + "/" + file))) {
            byte[] bytes = new byte[MAX_FILE_LENGTH];
            return new String(bytes, 0, Math.max(0, stream.read(bytes)), ISO_8859_1);
        }
    }

    private static Set<String> listPids() {
        String[] names = PROC.toFile().list((folder, name) -> name.chars().allMatch(Character::isDigit));
        return new HashSet<>(names == null ? List.of() : List.of(names));
    }
}
