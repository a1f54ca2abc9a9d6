package boardbench.app.code;

import boardbench.process.TemporaryFolder;
import boardbench.process.build.ProgramSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps copies of programs that were unpacked only for their test, so that they can be traced afterwards. */
final class SourceStore {
    private @Nullable TemporaryFolder folder;
    private int count;
    private boolean isClosed;

    /** Copies a program whose files all lie within its folder. */
    synchronized ProgramSources copy(ProgramSources sources) throws IOException {
        if (isClosed) {
            throw new CancellationException();
        }
        if (folder == null) {
            folder = new TemporaryFolder();
        }
        Path root = folder.resolve(Integer.toString(count++));
        UnaryOperator<Path> moved = file -> root.resolve(sources.folder().relativize(file));
        for (Path file : sources.files()) {
            folder.write(moved.apply(file), Files.readAllBytes(file));
        }
        return new ProgramSources(
                root,
                moved.apply(sources.entry()),
                sources.files().stream().map(moved).toList());
    }

    synchronized void close() {
        isClosed = true;
        if (folder != null) {
            folder.close();
        }
    }
}
