package boardbench.document;

import boardbench.core.CellRange;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The file that a document was read from or last saved to.
 *
 * @param overwritable whether Save may write to it, which is true only if that loses nothing that the file holds
 * @param hash the file's hash at that time
 * @param chosenCharset the charset that the user named for it, or null if the charset was detected
 * @param chosenRange the cells of a sheet that the user chose as the board, or null if none were chosen
 */
public record SourceFile(
        Path file,
        boolean overwritable,
        FileHash hash,
        @Nullable Charset chosenCharset,
        @Nullable CellRange chosenRange) {
    public SourceFile(Path file, boolean overwritable, FileHash hash) {
        this(file, overwritable, hash, null, null);
    }

    public SourceFile withHash(FileHash now) {
        return new SourceFile(file, overwritable, now, chosenCharset, chosenRange);
    }
}
