package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The bubblewrap command line that confines a program. The program gets its own processes, an empty network, the system's
 * programs to read, and a small file system in memory to write to. A shell is process 1, so when that ends or Boardbench
 * dies, the kernel ends everything else.
 */
final class Sandbox {
    static final int FOLDER_MEBIBYTES = 64;
    static final String WORKING_FOLDER = "/tmp";

    /** The kernel's limit on processes and threads. It is above Boardbench's own, which can then be seen to be exceeded. */
    private static final int MAX_TASKS = SubprocessRunner.MAX_THREADS + 64;

    private static final String NOBODY = "65534";
    private static final String GNU_TIME = "/usr/bin/time";
    private static final List<String> SYSTEM_FOLDERS =
            List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache");
    private static final Map<String, Availability> AVAILABILITY = new ConcurrentHashMap<>();

    private final List<String> options = new ArrayList<>();
    private final List<String> wrappers = new ArrayList<>();

    /** A sandbox that has been seen to work, or else the advice on getting one. */
    record Availability(@Nullable Sandbox sandbox, Message advice) {}

    /**
     * @param switchesUser whether programs run as nobody. The kernel does not limit the number of root's processes.
     * @param hasSizeOption whether bubblewrap can limit a file system, as it can from version 0.7
     */
    private Sandbox(Path bubblewrap, boolean switchesUser, boolean hasSizeOption) throws IOException {
        // In a session of its own, bubblewrap does not get the Ctrl+C that is meant for Boardbench.
        add(
                options,
                "setsid",
                bubblewrap,
                "--unshare-pid",
                "--unshare-net",
                "--unshare-ipc",
                "--unshare-uts",
                "--as-pid-1");
        add(options, "--unshare-cgroup-try", "--die-with-parent", "--new-session", "--cap-drop", "ALL");
        if (Files.isExecutable(Path.of(GNU_TIME))) {
            add(wrappers, GNU_TIME, "-q", "-f", UsageReport.PEAK_FORMAT);
        }
        if (switchesUser) {
            add(options, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID");
            // In a user namespace of its own, each run's processes are counted apart from those of the others.
            add(wrappers, "setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "unshare", "--user");
        } else {
            add(options, "--unshare-user");
        }
        // Before Linux 5.14, the limit counts all of the user's processes, also those outside the sandbox.
        if (!System.getProperty("os.version").matches("([2-4]|5\\.(\\d|1[0-3]))\\..*")) {
            add(wrappers, "prlimit", "--nproc=" + MAX_TASKS);
        }
        for (String name : SYSTEM_FOLDERS) {
            Path path = Path.of(name);
            if (Files.isSymbolicLink(path)) {
                add(options, "--symlink", Files.readSymbolicLink(path), path);
            } else if (Files.exists(path)) {
                bind(options, "--ro-bind", path);
            }
        }
        add(options, "--proc", "/proc", "--dev", "/dev");
        for (String folder : List.of(WORKING_FOLDER, "/dev/shm")) {
            if (hasSizeOption) {
                add(options, "--size", FOLDER_MEBIBYTES << 20);
            }
            add(options, "--perms", "0777", "--tmpfs", folder);
        }
    }

    private static void add(List<String> command, Object... words) {
        Stream.of(words).map(String::valueOf).forEach(command::add);
    }

    /** The empty folders above a mount are created first, since bubblewrap would close them to other users. */
    private static void bind(List<String> command, String option, Path path) {
        add(command, "--dir", path.resolve("..").normalize(), option, path, path);
    }

    /** The system property {@code boardbench.bwrap} names a bubblewrap that is not on the PATH. */
    static Availability availability() {
        return AVAILABILITY.computeIfAbsent(System.getProperty("boardbench.bwrap", ""), Sandbox::tryOut);
    }

    /** Some systems have bubblewrap but forbid the namespaces that it needs, so a program is run once as a trial. */
    private static Availability tryOut(String named) {
        Path bubblewrap = (named.isEmpty() ? Executables.findAll("bwrap") : Stream.of(Path.of(named)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElse(null);
        if (bubblewrap == null) {
            boolean isLinux = System.getProperty("os.name").equals("Linux");
            return new Availability(null, Message.of(isLinux ? "process.sandbox.install" : "process.sandbox.system"));
        }
        String problem = "";
        try (TemporaryFolder temporary = new TemporaryFolder()) {
            Path folder = temporary.createFolder(temporary.resolve("trial"));
            boolean isRoot = Files.getAttribute(folder, "unix:uid").equals(0);
            for (boolean switchesUser : isRoot ? List.of(true, false) : List.of(false)) {
                for (boolean hasSizeOption : List.of(true, false)) {
                    Sandbox sandbox = new Sandbox(bubblewrap, switchesUser, hasSizeOption);
                    ProcessResult trial = sandbox.runTrial(folder);
                    if (trial.ending() == ProcessResult.Ending.FINISHED) {
                        return new Availability(sandbox, Message.verbatim(""));
                    }
                    problem = trial.errorOutput().lines().findFirst().orElse("");
                }
            }
        } catch (IOException | BadInputException e) {
            problem = String.valueOf(e.getMessage());
        }
        return new Availability(null, Message.of("process.sandbox.refused", problem));
    }

    private ProcessResult runTrial(Path folder) throws IOException, BadInputException {
        Program program = new Program(List.of("/bin/sh", "-c", ": > trial"), folder);
        try (SubprocessRunner runner = new SubprocessRunner(program, new Launcher(this, false), 0)) {
            return runner.run(new ProgramRunner.Request("", false, Duration.ofSeconds(5), 1), TaskMonitor.unlimited());
        }
    }

    List<String> command(Program program) {
        List<String> command = new ArrayList<>(options);
        for (Path path : program.readable()) {
            if (SYSTEM_FOLDERS.stream().noneMatch(path::startsWith)) {
                bind(command, "--ro-bind-try", path);
            }
        }
        Path folder = program.folder();
        boolean copiesFolder = !program.writesFolder()
                && Objects.requireNonNullElse(folder.toFile().list(), new String[0]).length > 0;
        if (program.writesFolder() || copiesFolder) {
            bind(command, copiesFolder ? "--ro-bind" : "--bind", folder);
        }
        add(command, "--remount-ro", "/dev", "--remount-ro", "/");
        add(command, "--chdir", program.writesFolder() ? folder : WORKING_FOLDER);
        String script = Launcher.SET_LIMITS
                + (copiesFolder ? "umask 0; cp -R \"$1\"/. .; " : "")
                + "shift; \"$@\"; status=$?; set -- /proc/[0-9]*; "
                + "echo 2>/dev/null >>" + WORKING_FOLDER + "/.boardbench; "
                + UsageReport.script("$(($# - 1))", "$?");
        Collections.addAll(command, "/bin/sh", "-c", script, "sh", folder.toString());
        command.addAll(wrappers);
        command.addAll(program.words());
        return command;
    }

    /** The whole environment. A compiler finds its assembler and linker beside itself. */
    static Map<String, String> environment(Program program) {
        String toolFolder = new File(program.words().get(0)).getParent();
        String path = "/usr/local/bin:/usr/bin:/bin" + (toolFolder == null ? "" : ":" + toolFolder);
        return Map.of("PATH", path, "HOME", WORKING_FOLDER, "LANG", "C.UTF-8");
    }
}
