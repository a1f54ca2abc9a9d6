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
    private static final Path PROCESSES = Path.of("/proc");
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int MAX_FILE_LENGTH = 1 << 18;

    private final String mark;
    private final List<Path> outputs;

    /** The processes that are older than the run, have ended, or were found to be another's. */
    private final Set<String> strangers = listing();

    /** To be made before the run starts. */
    LinuxProcessScanner(String mark, List<Path> outputs) {
        this.mark = mark;
        this.outputs = outputs;
    }

    /**
     * Some processes of the run that are alive, if there are any. One listing does not show that there are none: a
     * process may start another and end before it is looked at. So we list until nothing new turns up.
     */
    synchronized List<ProcessHandle> survivors() {
        List<ProcessHandle> found = new ArrayList<>();
        TaskMonitor patience = TaskMonitor.withTimeLimit(PATIENCE);
        while (found.isEmpty() && !patience.shouldStop()) {
            Set<String> unknown = listing();
            unknown.removeAll(strangers);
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
            char before = state(pid);
            String environment = read(pid, "environ");
            if (environment.contains(mark) || writesToOutput(pid)) {
                ProcessHandle.of(Long.parseLong(pid)).ifPresent(found::add);
            } else if (!environment.isEmpty() || !(isBusy(before) || isBusy(state(pid)))) {
                strangers.add(pid);
            }
        } catch (IOException goneOrAnotherUsers) {
            strangers.add(pid);
        }
    }

    private boolean writesToOutput(String pid) {
        Path streams = PROCESSES.resolve(pid + "/fd");
        return outputs.stream()
                .anyMatch(output -> isSame(streams.resolve("1"), output) || isSame(streams.resolve("2"), output));
    }

    private static boolean isSame(Path stream, Path file) {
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
        int at = stat.lastIndexOf(')') + 2;
        return at < stat.length() ? stat.charAt(at) : 'X';
    }

    /** Reads in one call, since an environment ends early if its process loads another program between two. */
    private static String read(String pid, String file) throws IOException {
        try (InputStream stream = Files.newInputStream(PROCESSES.resolve(pid + "/" + file))) {
            byte[] bytes = new byte[MAX_FILE_LENGTH];
            return new String(bytes, 0, Math.max(0, stream.read(bytes)), ISO_8859_1);
        }
    }

    private static Set<String> listing() {
        String[] names = PROCESSES.toFile().list((folder, name) -> name.chars().allMatch(Character::isDigit));
        return new HashSet<>(names == null ? List.of() : List.of(names));
    }
}
