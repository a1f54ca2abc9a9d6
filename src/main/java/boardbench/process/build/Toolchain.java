package boardbench.process.build;

import boardbench.core.BadInputException;
import boardbench.process.Program;
import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is particular to one language: which sources belong together, and how they are built. One instance builds one program. */
interface Toolchain {
    static Toolchain of(SourceLanguage language) {
        return switch (language) {
            case C, CPP -> new NativeToolchain();
            case JAVA -> new JavaToolchain();
            case PYTHON -> new PythonToolchain();
        };
    }

    boolean hasEntryPoint(SourceFile source);

    /** The relative paths of the files that a source may need, most of which do not exist. */
    Stream<String> references(SourceFile source);

    /** Whether {@code source} makes {@code other} a part of its own program. */
    default boolean uses(SourceFile source, SourceFile other) {
        return references(source).anyMatch(path -> path.equals(other.name()) || path.endsWith("/" + other.name()));
    }

    /**
     * The sources that are built with an entry point.
     *
     * @param helpers the submission's sources of this language that are no entry points
     * @param entries all of its entry points in this language
     */
    List<SourceFile> companions(SourceFile entry, List<SourceFile> helpers, List<SourceFile> entries);

    /** Whether the source replaces a standard stream with a file, other than in a comment or under {@code #if}. */
    boolean redirectsStreams(SourceFile source);

    /** Builds the program as a judge does. Throws {@link BadInputException} if a tool is missing. */
    Program build(BuildFolder buildFolder) throws IOException, BadInputException, CompileException;

    /** Builds the program for its tracer, in place of {@link #build}. Throws {@link BadInputException} if a tool is missing. */
    DebugBuild buildForTracing(BuildFolder buildFolder) throws IOException, BadInputException, CompileException;

    /** Builds the program once more, if the language has such a variant. */
    default Optional<Program> rebuild(BuildFolder buildFolder, BuildVariant variant)
            throws IOException, BadInputException, CompileException {
        return Optional.empty();
    }

    /** The compiler's warnings about undefined behaviour, one to a line. */
    default List<String> warnings() {
        return List.of();
    }
}
