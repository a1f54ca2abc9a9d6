package boardbench.process;

import boardbench.core.ShutdownHook;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A folder that only the current user can enter, and that is deleted on closing or when the JVM exits. What is created
 * in it is open to every user, because root's sandbox runs its programs as another one.
 */
public final class TemporaryFolder implements AutoCloseable {
    private final Path root = Files.createTempDirectory("boardbench-").toRealPath();
    private final ShutdownHook shutdownHook;

    public TemporaryFolder() throws IOException {
        shutdownHook = ShutdownHook.add(this::delete);
    }

    public Path resolve(String name) {
        return root.resolve(name);
    }

    /** Creates a folder within this one, with the folders above it. */
    public Path createFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Path each = folder; each != null && each.startsWith(root) && !each.equals(root); each = each.getParent()) {
            share(each);
        }
        return folder;
    }

    /** Creates or replaces a file within this folder, with the folders above it. */
    public Path write(Path file, byte[] content) throws IOException {
        createFolder(file.resolve("..").normalize());
        Files.deleteIfExists(file);
        return share(Files.write(file, content));
    }

    private static Path share(Path path) {
        File file = path.toFile();
        file.setReadable(true, false);
        file.setWritable(true, false);
        file.setExecutable(true, false);
        return path;
    }

    private void delete() {
        try (Stream<Path> files = Files.walk(root)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // What cannot be listed is left to the system, which clears its temporary folder.
        }
    }

    @Override
    public void close() {
        delete();
        shutdownHook.remove();
    }
}
