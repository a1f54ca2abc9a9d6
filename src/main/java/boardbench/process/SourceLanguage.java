package boardbench.process;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages whose source files can be tested, with the tools that each one needs. */
public enum SourceLanguage {
    C(List.of("c"), List.of("gcc", "clang", "cc")),
    CPP(List.of("cpp", "cc", "cxx", "c++"), List.of("g++", "clang++", "c++")),
    JAVA(List.of("java"), List.of("javac")),
    /** On Windows, {@code python3} is often only a link to the store, so the launcher {@code py} comes first. */
    PYTHON(List.of("py"), File.separatorChar == '\\' ? List.of("py", "python") : List.of("python3", "python"));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> suffixes;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> toolNames;

    SourceLanguage(List<String> suffixes, List<String> toolNames) {
        this.suffixes = suffixes;
        this.toolNames = toolNames;
    }

    public static Optional<SourceLanguage> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(language -> language.suffixes.stream().anyMatch(suffix -> name.endsWith("." + suffix)))
                .findFirst();
    }

    /** The compiler or interpreter, from the PATH or else from the Java installation that runs Boardbench. */
    public Optional<Path> findTool() {
        return toolNames.stream().flatMap(Executables::findAll).findFirst();
    }
}
