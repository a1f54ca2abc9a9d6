package boardbench.app.code;

import boardbench.document.FileNames;
import boardbench.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user has named as their program: a source, an executable, a folder, a zip, or a command.
 *
 * @param folder the folder in which a command runs, and from which a relative path starts
 * @param path the file or folder that {@code text} names, or null if it is a command
 */
record ProgramLocation(String text, String folder, @Nullable Path path) {
    static ProgramLocation of(Path path) {
        Path absolute = path.toAbsolutePath();
        return new ProgramLocation(
                absolute.toString(), absolute.resolveSibling("").toString(), absolute);
    }

    static ProgramLocation typed(String text, String folder) {
        File named = new File(text).isAbsolute() ? new File(text) : new File(folder, text);
        return new ProgramLocation(text, folder, named.exists() ? named.toPath() : null);
    }

    /** The program that was last run for a puzzle. */
    static Optional<ProgramLocation> load(Settings settings, String puzzleId) {
        String folder = settings.getString("folder." + puzzleId, System.getProperty("user.dir"))
                .strip();
        return Optional.of(settings.getString("command." + puzzleId, "").strip())
                .filter(text -> !text.isEmpty())
                .map(text -> typed(text, folder));
    }

    void store(Settings settings, String puzzleId) {
        settings.set("command." + puzzleId, text);
        settings.set("folder." + puzzleId, folder);
        settings.storeInBackground();
    }

    String name() {
        return path == null ? text : FileNames.of(path);
    }

    /** The folder in which a file dialog starts. */
    Optional<Path> parent() {
        return Optional.ofNullable(path).map(Path::getParent);
    }
}
