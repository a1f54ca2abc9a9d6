package boardbench.go.engine;

import boardbench.process.Executables;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds installed engines and KataGo's networks. It looks only where software is installed, and never in the working
 * folder or beside a game, so no file that a user opens can supply a program.
 */
public final class EngineFinder {
    private static final List<String> SYSTEM_FOLDERS = List.of(
            "/usr/games",
            "/usr/local/games",
            "/usr/local/bin",
            "/opt/homebrew/bin",
            "/opt/local/bin",
            "/home/linuxbrew/.linuxbrew/bin");
    private static final List<String> CONDA_FOLDERS =
            List.of("micromamba", ".local/share/mamba", "miniforge3", "miniconda3", "anaconda3", ".conda");

    /** Where packages keep the networks, relative to the folder above the program's. */
    private static final List<String> PACKAGE_FOLDERS =
            List.of("share/katago", "var/katago", "etc/conda/test-files/katago");

    private static final int PACKAGE_DEPTH = 5;

    /** Matches a network's file name. Those that imitate human play do not estimate the score well. */
    private static final Pattern NETWORK_NAME =
            Pattern.compile("(?!.*human)(?:.*\\.bin\\.gz|.*b\\d+c\\d+.*\\.txt\\.gz)");

    private EngineFinder() {}

    public static Optional<Path> kataGo() {
        return find("katago");
    }

    public static Optional<Path> gnuGo() {
        return find("gnugo");
    }

    static Path home() {
        Path home = Path.of(System.getProperty("user.home"));
        return Files.isDirectory(home) ? home : Path.of(System.getProperty("java.io.tmpdir"));
    }

    private static Optional<Path> find(String name) {
        Stream<File> parents = Stream.of(System.getProperty("user.home"), "/opt", System.getenv("ProgramFiles"))
                .filter(Objects::nonNull)
                .map(File::new);
        return Executables.findAll(name).findFirst().or(() -> find(name, parents.toList()));
    }

    /** Looks in the system's folders, and under each parent in conda environments and in folders named after the engine. */
    static Optional<Path> find(String name, List<File> parents) {
        Stream<File> installations = parents.stream()
                .flatMap(parent -> Stream.concat(
                        children(parent)
                                .filter(folder -> folder.getName()
                                        .toLowerCase(Locale.ROOT)
                                        .matches(name + "(?:[-_ ]?v?\\d.*)?|\\.local")),
                        CONDA_FOLDERS.stream()
                                .map(conda -> new File(parent, conda))
                                .flatMap(conda -> Stream.concat(Stream.of(conda), children(new File(conda, "envs"))))));
        return Stream.concat(
                        SYSTEM_FOLDERS.stream().map(File::new),
                        installations.flatMap(
                                folder -> Stream.of(folder, new File(folder, "bin"), new File(folder, "Library/bin"))))
                .map(folder -> new File(folder, Executables.fileName(name)))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Returns the networks that are installed beside a KataGo or in its folder of user data, smallest first. */
    public static List<Path> networks(Path kataGo) {
        File folder;
        try {
            folder = kataGo.toRealPath().toFile().getParentFile();
        } catch (IOException e) {
            return List.of();
        }
        return Stream.of(
                        files(folder, 2),
                        PACKAGE_FOLDERS.stream()
                                .flatMap(path -> files(new File(folder.getParentFile(), path), PACKAGE_DEPTH)),
                        Stream.of(".katago", ".katrain")
                                .flatMap(path -> files(home().resolve(path).toFile(), 2)))
                .flatMap(Function.identity())
                .filter(file -> NETWORK_NAME.matcher(file.getName()).matches() && file.length() > 0)
                .distinct()
                .sorted(Comparator.comparingLong(File::length))
                .map(File::toPath)
                .toList();
    }

    private static Stream<File> files(File folder, int depth) {
        return depth == 0
                ? Stream.empty()
                : children(folder).flatMap(child -> child.isFile() ? Stream.of(child) : files(child, depth - 1));
    }

    private static Stream<File> children(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }
}
