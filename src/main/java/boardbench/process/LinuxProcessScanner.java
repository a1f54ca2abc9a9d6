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
 * Finds the processes of one run in Linux's {@code /proc}, including orphans. They are recognised by what they inherit:
 * a marker in their environment, or one of the run's output files. On other systems it finds nothing.
 */
final class LinuxProcessScanner {
    private static final Path PROC = Path.of("/proc");
    private static final Duration SCAN_TIME_LIMIT = Duration.ofSeconds(1);
    private static final int MAX_FILE_LENGTH = 1 << 18;

    private final String marker;
    private final List<Path> outputs;

    /** The processes that started before the run, have ended, or turned out not to belong to the run. */
    private final Set<String> ignoredPids = listPids();

    /** Create the scanner before the run starts, because it ignores all processes that already exist. */
    LinuxProcessScanner(String marker, List<Path> outputs) {
        this.marker = marker;
        this.outputs = outputs;
    }

    /**
     * Returns at least one live process of the run, if any exists. A single scan could miss a process that starts a
     * child and exits before it is examined, so scanning repeats until no new process appears.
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

    /**
     * A process in exec() briefly has an empty environment, so a busy one like that is checked again on the next scan.
     */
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

    /** Java reports an exited process as alive until its parent reaps it, which in a container may never happen. */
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

    /** Reads the state letter. It follows the program's name, which is in parentheses and may itself contain some. */
    private static char state(String pid) throws IOException {
        String stat = read(pid, "stat");
        int stateIndex = stat.lastIndexOf(')') + 2;
        return stateIndex < stat.length() ? stat.charAt(stateIndex) : 'X';
    }

    /** Reads with a single call, because the environment is cut short if the process calls exec() between two reads. */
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
