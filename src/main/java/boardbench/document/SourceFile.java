package boardbench.document;

import boardbench.core.CellRange;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The file that a document was read from or last saved to.
 *
 * @param overwritable whether Save may write to it, which is true only if that loses nothing that the file holds
 * @param hash the file's hash at that time
 * @param chosenCharset the charset that the user named for it, or null if the charset was detected
 * @param chosenRange the cells of a sheet that the user chose as the board, or null if none were chosen
 * @param collection the files of a document that was read from several, or null. {@code file} is then their folder
 */
public record SourceFile(
        Path file,
        boolean overwritable,
        FileHash hash,
        @Nullable Charset chosenCharset,
        @Nullable CellRange chosenRange,
        @Nullable FileCollection collection) {

    /**
     * The files of a collection.
     *
     * @param chosen the files and folders that the user opened
     * @param members the files among and below them that boards were read from
     */
    public record FileCollection(List<Path> chosen, Set<Path> members) {}

    public SourceFile(
            Path file,
            boolean overwritable,
            FileHash hash,
            @Nullable Charset chosenCharset,
            @Nullable CellRange chosenRange) {
        this(file, overwritable, hash, chosenCharset, chosenRange, null);
    }

    public SourceFile(Path file, boolean overwritable, FileHash hash) {
        this(file, overwritable, hash, null, null);
    }

    public SourceFile withHash(FileHash now) {
        return new SourceFile(file, overwritable, now, chosenCharset, chosenRange, collection);
    }

    public static SourceFile ofCollection(Path folder, FileCollection files) {
        return new SourceFile(folder, false, FileHash.ABSENT, null, null, files);
    }

    /** The files and folders that the user opened. */
    public List<Path> chosen() {
        return collection == null ? List.of(file) : collection.chosen();
    }

    /** Whether writing to a path would replace one of a collection's files, under any of its names. */
    public boolean isMember(Path path) {
        return collection != null
                && Files.exists(path)
                && collection.members().stream().anyMatch(member -> isSameFile(member, path));
    }

    private static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException gone) {
            return false;
        }
    }
}
