package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts every compiler and program, in the sandbox or directly. Except on Windows, a small shell script is the program's
 * parent: it sets the limits, and appends the {@link UsageReport} to standard error.
 */
public final class Launcher {
    public static final int STACK_MEBIBYTES = 256;

    /** The size of a single file. It leaves room for an executable with large arrays. */
    static final int MAX_FILE_MEBIBYTES = 256;

    /** A POSIX shell counts the stack in KiB, and files in blocks of 512 bytes. */
    static final String SET_LIMITS = "ulimit -c 0; ulimit -s %s 2>/dev/null || ulimit -s $(ulimit -Hs); ulimit -f %s; "
            .formatted(STACK_MEBIBYTES << 10, MAX_FILE_MEBIBYTES << 11);

    /** Without a sandbox, a submission inherits only what compilers need in order to find their own files. */
    private static final Set<String> INHERITED_VARIABLES = Set.of(
            "PATH",
            "PATHEXT",
            "SYSTEMROOT",
            "SYSTEMDRIVE",
            "COMSPEC",
            "TEMP",
            "TMP",
            "TMPDIR",
            "HOME",
            "USERPROFILE",
            "APPDATA",
            "LOCALAPPDATA",
            "LANG",
            "LC_ALL",
            "DEVELOPER_DIR",
            "SDKROOT",
            "LD_LIBRARY_PATH");

    /** The words that make a process the leader of a new group, and signal it when Boardbench dies. Only Linux has them. */
    private static final List<String> GROUP_LEADER = Stream.of("setpriv", "setsid")
                    .allMatch(tool -> Executables.findAll(tool).findAny().isPresent())
            ? List.of("setpriv", "--pdeathsig", "TERM", "setsid")
            : List.of();

    private final @Nullable Sandbox sandbox;
    private final boolean trusted;

    Launcher(@Nullable Sandbox sandbox, boolean trusted) {
        this.sandbox = sandbox;
        this.trusted = trusted;
    }

    /** The launcher that uses the sandbox, if this system has one that works. */
    public static Optional<Launcher> sandbox() {
        return Optional.ofNullable(Sandbox.availability().sandbox()).map(found -> new Launcher(found, false));
    }

    /** Why there is no sandbox, and how to get one. */
    public static Message sandboxAdvice() {
        return Sandbox.availability().advice();
    }

    /** Runs submissions with the user's own permissions, but within the limits and without the user's environment. */
    public static Launcher direct() {
        return new Launcher(null, false);
    }

    /** The sandbox if there is one, and otherwise {@link #direct}. */
    public static Launcher safest() {
        return sandbox().orElseGet(Launcher::direct);
    }

    /** Runs the user's own commands as a terminal would: with the whole environment, and any number of processes. */
    public static Launcher trusted() {
        return new Launcher(null, true);
    }

    public boolean isSandboxed() {
        return sandbox != null;
    }

    boolean isTrusted() {
        return trusted;
    }

    /** Starts a program with its streams connected to files or pipes. Closing the result ends all of its processes. */
    public RunningProgram start(Program program, Redirect input, Redirect output, Redirect errors)
            throws BadInputException {
        ProcessBuilder builder = new ProcessBuilder(sandbox == null ? directCommand(program) : sandbox.command(program))
                .directory(program.folder().toFile())
                .redirectInput(input)
                .redirectOutput(output)
                .redirectError(errors);
        Map<String, String> environment = builder.environment();
        if (sandbox != null) {
            environment.clear();
            environment.putAll(Sandbox.environment(program));
        } else if (!trusted) {
            environment.keySet().removeIf(name -> !INHERITED_VARIABLES.contains(name.toUpperCase(Locale.ROOT)));
        }
        environment.putAll(program.environment());
        try {
            return new RunningProgram(builder, isSandboxed());
        } catch (IOException e) {
            String cause =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw cannotStart(program, Message.verbatim(cause.replaceFirst("^.*error[=:] ?\\d+,? *", "")));
        }
    }

    private List<String> directCommand(Program program) throws BadInputException {
        List<String> command = new ArrayList<>(program.words());
        String name = command.get(0);
        File file = new File(name).isAbsolute()
                ? new File(name)
                : new File(program.folder().toFile(), name);
        if (Executables.ON_WINDOWS) {
            // Windows would resolve a relative path against Boardbench's own working folder.
            command.set(0, file.isFile() ? file.getAbsolutePath() : name);
            return command;
        }
        Optional<Path> executable = name.contains("/")
                ? Optional.of(file)
                        .filter(each -> each.isFile() && each.canExecute())
                        .map(File::toPath)
                : Executables.findAll(name).findFirst();
        command.set(
                0,
                executable
                        .orElseThrow(() -> cannotStart(program, Message.of("process.notFound")))
                        .toString());
        // The program runs in the background, since a shell that waits for a foreground command takes no signals.
        String run = GROUP_LEADER.isEmpty()
                ? "\"$@\"; status=$?; "
                : "trap 'kill -9 0' TERM; exec 3<&0; \"$@\" <&3 3<&- & wait $!; status=$?; trap '' TERM; kill 0; ";
        String script = (trusted ? "" : SET_LIMITS) + run + UsageReport.script("0", "0");
        return Stream.of(GROUP_LEADER, List.of("/bin/sh", "-c", script, "sh"), command)
                .flatMap(List::stream)
                .toList();
    }

    private static BadInputException cannotStart(Program program, Message cause) {
        String name = program.words().get(0);
        return new BadInputException(
                new File(program.folder().toFile(), name).isFile()
                        ? Message.of("process.cannotStart.file", TokenizedLine.quote(name))
                        : Message.of("process.cannotStart", TokenizedLine.quote(name), cause));
    }
}
