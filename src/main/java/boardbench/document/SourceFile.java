package boardbench.document;

import java.nio.file.Path;

/**
 * The file that a document was read from or last saved to.
 *
 * @param overwritable whether Save may write to it, which is true only if that loses nothing that the file holds
 * @param hash the file's hash at that time
 */
public record SourceFile(Path file, boolean overwritable, FileHash hash) {
    public SourceFile withHash(FileHash now) {
        return new SourceFile(file, overwritable, now);
    }
}
