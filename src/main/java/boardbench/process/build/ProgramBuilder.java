package boardbench.process.build;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.Program;
import boardbench.process.SourceLanguage;
import boardbench.process.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Turns sources into a program that can be run. Copies are compiled in a temporary folder, so nothing is written beside the
 * originals. Closing the builder deletes that folder.
 */
public final class ProgramBuilder implements AutoCloseable {
    private final TemporaryFolder folder = new TemporaryFolder();
    private final Path entry;
    private final BuildFolder buildFolder;

    /** An executable has no toolchain. */
    private final Optional<Toolchain> toolchain;

    public ProgramBuilder(ProgramSources sources, BuildSettings settings, TaskMonitor monitor) throws IOException {
        entry = sources.entry();
        toolchain = SourceLanguage.of(entry).map(Toolchain::of);
        try {
            buildFolder = new BuildFolder(sources, settings, folder, monitor);
        } catch (IOException e) {
            folder.close();
            throw e;
        }
    }

    /** Builds the sources as a judge does, or takes an executable as it is. Throws {@link BadInputException} if a tool is missing. */
    public Program build() throws IOException, BadInputException, CompileException {
        if (toolchain.isPresent()) {
            return toolchain.get().build(buildFolder);
        }
        if (!Files.isExecutable(entry)) {
            throw new BadInputException(Message.of("process.build.unknown", entry.toString()));
        }
        // Outside the sandbox, an executable stays beside the libraries that it may need.
        Path executable = buildFolder.settings().launcher().isSandboxed()
                ? buildFolder.write(buildFolder.resolve("program"), Files.readAllBytes(entry))
                : entry.toAbsolutePath();
        return buildFolder.program(List.of(), List.of(executable.toString()));
    }

    /** Builds the sources for their language's tracer, in place of {@link #build}. */
    public DebugBuild buildForTracing() throws IOException, BadInputException, CompileException {
        return toolchain
                .orElseThrow(() -> new BadInputException(Message.of("process.trace.noSource", entry.toString())))
                .buildForTracing(buildFolder);
    }

    /** Another build of the program that {@link #build} has built, if its language and its compiler offer one. */
    public Optional<Program> rebuild(BuildVariant variant) throws IOException {
        try {
            return toolchain.isPresent() ? toolchain.get().rebuild(buildFolder, variant) : Optional.empty();
        } catch (CompileException | BadInputException notOffered) {
            return Optional.empty();
        }
    }

    /** The compiler's warnings about undefined behaviour, one to a line. */
    public List<String> warnings() {
        return toolchain.map(Toolchain::warnings).orElse(List.of());
    }

    /** Whether the program is a function with a driver, which reads and writes nested lists. */
    public boolean hasDriver() throws IOException {
        return buildFolder.driver().isPresent();
    }

    /** Whether a source sends a standard stream to a file. */
    public boolean redirectsStreams() {
        return toolchain.isPresent() && buildFolder.sources().stream().anyMatch(toolchain.get()::redirectsStreams);
    }

    /** Removes the temporary folder from the paths in a message, such as a traceback. */
    public String withoutFolder(String text) {
        return buildFolder.withoutFolder(text);
    }

    @Override
    public void close() {
        folder.close();
    }
}
