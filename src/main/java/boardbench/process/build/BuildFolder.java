package boardbench.process.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.ProcessResult;
import boardbench.process.Program;
import boardbench.process.ProgramRunner;
import boardbench.process.SubprocessRunner;
import boardbench.process.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The temporary folder in which a copy of one program is built, with what every {@link Toolchain} does there. */
final class BuildFolder {
    private static final Duration COMPILE_TIME_LIMIT = Duration.ofSeconds(60);
    private static final int COMPILE_MEBIBYTES = 2048;
    private static final long MAX_DATA_BYTES = 16 << 20;

    private final TemporaryFolder temporary;
    private final BuildSettings settings;
    private final TaskMonitor monitor;
    private final Path root;
    private final Path workingFolder;
    private final List<SourceFile> sources = new ArrayList<>();

    /** The innermost folder that holds all of the original sources. */
    private Path originalRoot;

    BuildFolder(ProgramSources program, BuildSettings settings, TemporaryFolder temporary, TaskMonitor monitor)
            throws IOException {
        this.temporary = temporary;
        this.settings = settings;
        this.monitor = monitor;
        root = temporary.createFolder(temporary.resolve("build"));
        workingFolder = temporary.createFolder(temporary.resolve("work"));
        Path entryFolder = absolute(program.entry().resolveSibling(""));
        originalRoot = entryFolder;
        long dataBytes = 0;
        for (Path file : program.files()) {
            Path path = absolute(file);
            if (SourceFile.languageOf(path).isPresent()) {
                sources.add(file.equals(program.entry()) ? 0 : sources.size(), SourceFile.read(path));
                while (!path.startsWith(originalRoot)) {
                    originalRoot = Objects.requireNonNull(originalRoot.getParent());
                }
            } else if (!file.equals(program.entry()) && dataBytes + Files.size(path) <= MAX_DATA_BYTES) {
                dataBytes += Files.size(path);
                Path base = path.startsWith(entryFolder) ? entryFolder : absolute(path.resolveSibling(""));
                temporary.write(workingFolder.resolve(base.relativize(path)), Files.readAllBytes(path));
            }
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    BuildSettings settings() {
        return settings;
    }

    SourceFile entry() {
        return sources.get(0);
    }

    /** The sources and headers, with the entry point first. */
    List<SourceFile> sources() {
        return sources;
    }

    /** The source of the main program, if the entry is only a function. */
    Optional<String> driver() throws IOException {
        String name = settings.functionName();
        return name == null || sources.isEmpty() ? Optional.empty() : FunctionDriver.forSources(sources, name);
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    /** Where the copy of a source goes. The entry's name is passed to tools, so an unusual one is replaced. */
    Path copyOf(SourceFile source) {
        Path copy = resolve("src").resolve(originalRoot.relativize(source.path()));
        boolean isRenamed =
                source.path().equals(entry().path()) && !source.name().matches("[\\w .,+()-]+");
        return isRenamed ? copy.resolveSibling(source.name().replaceFirst("(?s).*\\.", "program.")) : copy;
    }

    Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(UTF_8));
    }

    Path write(Path file, byte[] content) throws IOException {
        return temporary.write(file, content);
    }

    static String resource(String name) throws IOException {
        try (InputStream stream = Objects.requireNonNull(BuildFolder.class.getResourceAsStream(name))) {
            return new String(stream.readAllBytes(), UTF_8);
        }
    }

    /** The finished program, which can read this folder and the files of its installation. */
    Program program(List<Path> installation, List<String> words) {
        List<Path> readable =
                Stream.concat(installation.stream(), Stream.of(root)).toList();
        return new Program(words, workingFolder, false, readable, Map.of(), 0);
    }

    /** Runs a compiler in this folder, and returns what it has printed, with paths as the submission has them. */
    String compile(Installation tool, List<String> arguments) throws IOException, BadInputException, CompileException {
        Program compiler = new Program(List.of(tool.executable().toString()), root, true, tool.files(), Map.of(), 0);
        try (SubprocessRunner runner =
                new SubprocessRunner(compiler.withArguments(arguments), settings.launcher(), COMPILE_MEBIBYTES)) {
            ProcessResult result = runner.run(
                    new ProgramRunner.Request("", false, COMPILE_TIME_LIMIT, SubprocessRunner.MAX_OUTPUT_MEBIBYTES),
                    monitor);
            if (!result.hasEnded()) {
                throw new BadInputException(
                        Message.of("process.build.stopped", COMPILE_TIME_LIMIT.toSeconds(), COMPILE_MEBIBYTES));
            }
            String printed = withoutFolder(result.output() + runner.errorOutputStart());
            if (result.ending() == ProcessResult.Ending.CRASHED) {
                throw new CompileException(printed);
            }
            return printed;
        }
    }

    /** Removes this folder from the paths in a message. */
    String withoutFolder(String text) {
        return text.replace(resolve("src") + File.separator, "").replace(root + File.separator, "");
    }
}
