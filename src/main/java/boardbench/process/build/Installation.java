package boardbench.process.build;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.ProcessResult;
import boardbench.process.Program;
import boardbench.process.ProgramRunner;
import boardbench.process.SourceLanguage;
import boardbench.process.SubprocessRunner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A compiler or an interpreter, behind any shim of a version manager.
 *
 * @param files the parts of its installation, which the sandbox must show
 */
record Installation(Path executable, List<Path> files) {
    /** An installation may share its folder with the user's documents, as a virtual environment can. */
    private static final Pattern PART = Pattern.compile("bin|lib(?:32|64|exec)?|include|conf|pyvenv\\.cfg|.+-linux-.+");

    private static final Map<SourceLanguage, Installation> FOUND = new EnumMap<>(SourceLanguage.class);

    /** Finds the real installation of a tool on the PATH. */
    interface Locator {
        Installation locate(Path tool) throws IOException, BadInputException;
    }

    /** The installation for a language, which is located only once. */
    static synchronized Installation of(SourceLanguage language, Locator locator)
            throws IOException, BadInputException {
        Installation installation = FOUND.get(language);
        if (installation == null) {
            Message missing =
                    Message.of("process.build.install." + language.name().toLowerCase(Locale.ROOT));
            installation = locator.locate(language.findTool().orElseThrow(() -> new BadInputException(missing)));
            FOUND.put(language, installation);
        }
        return installation;
    }

    /** The parts of the installation whose {@code bin} folder holds an executable. */
    static Stream<Path> partsAround(Path executable) {
        return partsOf(executable.resolve("../..").normalize());
    }

    static Stream<Path> partsOf(Path prefix) {
        return entriesOf(prefix, PART);
    }

    static Stream<Path> entriesOf(Path folder, Pattern name) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .filter(path -> name.matcher(String.valueOf(path.getFileName())).matches() && Files.exists(path));
    }

    /** Asks a tool about itself. It runs as in the user's terminal, where a shim can choose its version. */
    static ProcessResult ask(Path tool, String... arguments) throws IOException, BadInputException {
        Program program = new Program(List.of(tool.toString()), Path.of("").toAbsolutePath());
        try (SubprocessRunner runner = new SubprocessRunner(program.withArguments(List.of(arguments)))) {
            ProcessResult result = runner.run(
                    new ProgramRunner.Request("", false, Duration.ofSeconds(30), 1), TaskMonitor.unlimited());
            if (result.ending() != ProcessResult.Ending.FINISHED) {
                String cause = result.errorOutput().strip().lines().findFirst().orElse("");
                throw new BadInputException(Message.of("process.cannotStart", tool.toString(), cause));
            }
            String errors = runner.errorOutputStart();
            return new ProcessResult(result.ending(), 0, result.output(), errors, true, result.time(), 0);
        }
    }
}
