package boardbench.document;

import boardbench.core.ShutdownHook;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes every file of the program. The bytes go to a temporary file beside the target, which is synced and then moved
 * over the target. After any failure the target is unchanged, and the temporary file is deleted.
 */
public final class AtomicFileWriter {
    private static final int MAX_LINKS = 40;
    /** The group is the id of the process that wrote the file. Release 1.1.0 and earlier ones left it out. */
    private static final Pattern TEMPORARY_NAME = Pattern.compile("\\.boardbench-(?:(\\d{1,18})-)?\\p{XDigit}+\\.tmp");
    /** An export of many files into one folder searches it only this often. */
    private static final Duration SEARCH_INTERVAL = Duration.ofSeconds(2);

    private static @Nullable Path searchedFolder;
    private static long searchedAtNanos;

    private AtomicFileWriter() {}

    /** Writes the content of a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path file, Content content) throws IOException {
        Path target = followLinks(file.toAbsolutePath());
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "not an ordinary file");
        }
        // A move needs only the folder's write permission, so a read-only file has to be checked for explicitly.
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        deleteLeftovers(Objects.requireNonNull(target.getParent()));
        Path temporary =
                target.resolveSibling(".boardbench-" + ProcessHandle.current().pid() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        ShutdownHook shutdownHook = ShutdownHook.add(() -> deleteQuietly(temporary));
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                lockQuietly(channel);
                if (exists) {
                    copyPermissions(target, temporary);
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            replace(temporary, target);
        } finally {
            deleteQuietly(temporary);
            shutdownHook.remove();
        }
    }

    /**
     * Resolves symbolic links, even to a file that does not exist yet. Writing to the result keeps the link intact.
     */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "too many symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException refused) {
            // USB drives and network shares may lack these attributes, and only root may change a file's owner.
        }
    }

    private static void replace(Path temporary, Path target) throws IOException {
        try {
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (AtomicMoveNotSupportedException e) {
            Files.move(temporary, target, StandardCopyOption.REPLACE_EXISTING);
        }
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(target.getParent()))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Syncing the folder makes the rename survive a power cut. Windows neither supports nor needs it.
        }
    }

    /** Deletes the temporary files that killed processes left in a folder. */
    private static synchronized void deleteLeftovers(Path folder) {
        if (folder.equals(searchedFolder) && System.nanoTime() - searchedAtNanos < SEARCH_INTERVAL.toNanos()) {
            return;
        }
        searchedFolder = folder;
        searchedAtNanos = System.nanoTime();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".boardbench-*.tmp")) {
            for (Path file : files) {
                if (isLeftover(file)) {
                    deleteQuietly(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            // The write itself reports a folder that cannot be used.
        }
    }

    /** A writer on another machine that shares the folder has no process here, and is recognised by its lock. */
    private static boolean isLeftover(Path file) {
        Matcher name = TEMPORARY_NAME.matcher(FileNames.of(file));
        if (!name.matches()
                || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                || (name.group(1) != null
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isPresent())) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;
        } catch (IOException e) {
            return false;
        }
    }

    private static void lockQuietly(FileChannel channel) {
        try {
            channel.tryLock();
        } catch (IOException unsupported) {
            // Some network drives have no locks. Their leftovers are then not deleted either.
        }
    }

    private static void deleteQuietly(Path temporary) {
        try {
            Files.deleteIfExists(temporary);
        } catch (IOException e) {
            // The caller reports the original failure, which matters more.
        }
    }
}
