package boardbench.process.build;

import boardbench.process.Program;
import boardbench.process.SourceLanguage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A program that has been built for tracing.
 *
 * @param program runs it without a tracer
 * @param tracer gdb without its arguments, or else the command that runs the program under its language's tracer
 * @param sources the program's own sources, with the entry point first
 */
public record DebugBuild(SourceLanguage language, Program program, Program tracer, List<Source> sources) {
    /** A source under the user's name for it, and the copy that was built, in which every line has the same number. */
    public record Source(String name, Path copy, List<String> lines) {}

    /** The same build, in which an index outside a C or C++ array is a crash, as it is in the other languages. */
    public DebugBuild checkingIndexes() {
        String variable = "BOARDBENCH_CHECK_INDEXES";
        return new DebugBuild(
                language, program.withVariable(variable, "1"), tracer.withVariable(variable, "1"), sources);
    }

    static DebugBuild of(BuildFolder buildFolder, Program program, Program tracer, Function<SourceFile, Path> copies) {
        List<Source> sources = buildFolder.sources().stream()
                .map(source -> new Source(
                        source.name(),
                        copies.apply(source),
                        source.text().lines().toList()))
                .toList();
        return new DebugBuild(buildFolder.entry().language(), program, tracer, sources);
    }
}
