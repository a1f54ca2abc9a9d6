package boardbench;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the other programs that tests run or compare with. A test whose program is missing is skipped on a developer's
 * machine, but fails if the environment variable {@code CI} is set.
 */
public final class Peers {
    /** Debian installs GNU Go here, and this folder is often not on the path. */
    private static final String GAMES_FOLDER = "/usr/games";

    private Peers() {}

    /** Returns the first installed program that has one of the names. Without one, the test ends. */
    public static Path require(String... names) {
        String[] folders = (System.getenv().getOrDefault("PATH", "") + File.pathSeparator + GAMES_FOLDER)
                .split(File.pathSeparator, -1);
        return require(
                String.join(" or ", names),
                Stream.of(names)
                        .flatMap(name -> Stream.of(name, name + ".exe"))
                        .flatMap(name -> Stream.of(folders).map(folder -> Path.of(folder, name)))
                        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                        .findFirst());
    }

    /** Returns a program that the caller has looked for. If it was not found, the test ends. */
    public static <T> T require(String name, Optional<T> found) {
        String reason = name + " is not installed";
        return found.orElseGet(() -> System.getenv("CI") == null ? abort(reason) : fail(reason));
    }
}
