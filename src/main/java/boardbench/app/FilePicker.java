package boardbench.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks the user for a file. Tests have no system dialog, and answer for themselves. */
public interface FilePicker {
    Optional<Path> toOpen(@Nullable Path folder);

    /** A file to write. If it exists, the user has agreed to replace it. */
    Optional<Path> toWrite(@Nullable Path folder, String name, List<String> suffixes);
}
