package boardbench.document;

import java.nio.file.Path;

/** The file that a tab's work came from or was last saved to, and what it held then. */
public record SourceFile(Path file, boolean overwritable, FileHash hash) {
    /** This origin, taking what the file holds now as known. */
    public SourceFile withHash(FileHash now) {
        return new SourceFile(file, overwritable, now);
    }
}
