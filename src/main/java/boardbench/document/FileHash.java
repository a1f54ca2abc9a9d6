package boardbench.document;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** A file's length and checksum, to detect changes. The modification time is not reliable after copying or syncing. */
public record FileHash(long length, long checksum) {
    /** The hash of a file that is missing or unreadable. */
    public static final FileHash ABSENT = new FileHash(-1, 0);

    public static FileHash of(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return new FileHash(bytes.length, checksum.getValue());
    }

    public static FileHash onDisk(Path file) {
        if (!Files.isRegularFile(file)) {
            return ABSENT;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            return new FileHash(
                    in.transferTo(OutputStream.nullOutputStream()),
                    in.getChecksum().getValue());
        } catch (IOException e) {
            return ABSENT;
        }
    }
}
