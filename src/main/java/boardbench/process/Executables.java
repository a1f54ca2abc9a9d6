package boardbench.process;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds installed programs. */
public final class Executables {
    public static final boolean ON_WINDOWS = File.separatorChar == '\\';

    private Executables() {}

    /** The programs of this name on the PATH, and then in the Java installation that runs Boardbench. */
    public static Stream<Path> findAll(String name) {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Stream.concat(
                        Stream.of(path.split(File.pathSeparator)),
                        Stream.of(System.getProperty("java.home") + File.separator + "bin"))
                .map(folder -> new File(folder, fileName(name)))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath);
    }

    public static String fileName(String name) {
        return ON_WINDOWS ? name + ".exe" : name;
    }
}
