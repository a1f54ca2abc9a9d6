package boardbench.process.trace;

import boardbench.core.BadInputException;
import boardbench.process.Executables;
import boardbench.process.Launcher;
import boardbench.process.Program;
import boardbench.process.RunningProgram;
import boardbench.process.build.DebugBuild;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Traces C and C++ through gdb's machine interface. The program's output goes to the file that is gdb's standard error. */
record GdbTracer(DebugBuild build, List<String> arguments, int window) implements Tracer {
    private static final List<String> SETTINGS = List.of(
            "auto-load off",
            "debug-file-directory",
            "auto-solib-add off",
            "breakpoint always-inserted on",
            "displaced-stepping off",
            "print frame-arguments none",
            "print max-depth 0",
            "print elements 24",
            "width 0");

    @Override
    public RunningProgram start(Launcher launcher, Path input, Path errors) throws BadInputException {
        List<String> words = new ArrayList<>(List.of("-nx", "-q", "--interpreter=mi2"));
        SETTINGS.forEach(setting -> Collections.addAll(words, "-iex", "set " + setting));
        String quoted = arguments.stream().map(GdbTracer::quoteForShell).collect(Collectors.joining(" "));
        String discard = Executables.ON_WINDOWS ? "NUL" : "/dev/null";
        Collections.addAll(
                words, "-ex", "set args " + quoted + " <" + quoteForShell(input.toString()) + " 1>&2 2>" + discard);
        words.addAll(build.program().words());
        Program gdb = build.tracer().withArguments(words).withReadable(input);
        return launcher.start(gdb, Redirect.PIPE, Redirect.PIPE, Redirect.appendTo(errors.toFile()));
    }

    private static String quoteForShell(String word) {
        return Executables.ON_WINDOWS ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }

    @Override
    public void follow(Process debugger, Path errors, Listener listener) throws IOException {
        GdbConnection gdb = new GdbConnection(debugger);
        try (InputStream output = Files.newInputStream(errors)) {
            // Whatever gdb itself has printed while it started is not the program's output.
            gdb.ask("-gdb-set confirm off");
            output.skipNBytes(Files.size(errors));
            MiValue stop = gdb.ask("-exec-run --start");
            if (stop.isError()) {
                throw new IOException(stop.text("msg"));
            }
            new GdbSession(gdb, build.sources(), window, output).follow(stop, listener);
        }
    }
}
