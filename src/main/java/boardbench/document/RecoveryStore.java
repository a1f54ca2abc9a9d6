package boardbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import boardbench.text.TextDecoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies of unsaved work, which outlive a crash.
 *
 * <p>Each running program has a folder of its own and holds a lock on a file in it. The system frees the lock however the
 * program ends, so a folder whose lock can be taken is abandoned, and one whose lock cannot is left alone.
 */
public final class RecoveryStore implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String COPY = ".board";
    private static final String ORIGIN = ".origin";

    /** Folders held in this process. Merely opening and closing their lock files would free the locks on POSIX. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final Map<Path, FileChannel> locks = new HashMap<>();
    private @Nullable Path own;

    /** Work that another run left behind. */
    public record Orphan(Path copy, Instant time, @Nullable SourceFile sourceFile) {
        public String puzzleId() {
            return FileNames.stem(copy);
        }

        /** Reads the copy, however large it is. */
        public <B> Document<B> read(Puzzle<B> puzzle) throws IOException, BadInputException {
            return DocumentReader.plain(puzzle)
                    .read(TextDecoder.decode(Files.readAllBytes(copy)))
                    .document();
        }
    }

    public RecoveryStore(Path root) {
        this.root = root;
    }

    /** Replaces the copy of a puzzle's work. */
    public synchronized void save(Document<?> document, @Nullable SourceFile sourceFile) throws IOException {
        Path copy = folder().resolve(document.puzzle().id() + COPY);
        if (sourceFile == null) {
            Files.deleteIfExists(originOf(copy));
        } else {
            FileHash print = sourceFile.hash();
            String text = sourceFile.overwritable() + "\n" + print.length() + "\n" + print.checksum() + "\n"
                    + sourceFile.file();
            AtomicFileWriter.write(originOf(copy), out -> out.write(text.getBytes(UTF_8)));
        }
        AtomicFileWriter.write(
                copy,
                out -> FieldWriter.write(out, FieldWriter.Separator.SPACE, sink -> BoardFile.write(document, sink)));
    }

    /** Deletes the copy of a puzzle's work, now that it is saved or given up. */
    public synchronized void remove(Puzzle<?> puzzle) throws IOException {
        if (own != null) {
            delete(own.resolve(puzzle.id() + COPY));
        }
    }

    /** Claims the abandoned folders, so that no other run offers them too, and lists their work, newest first. */
    public synchronized List<Orphan> claimOrphans() throws IOException {
        List<Orphan> orphans = new ArrayList<>();
        for (Path folder : Files.isDirectory(root) ? list(root) : List.<Path>of()) {
            // An empty lock file is one that its maker is only just locking.
            Path lock = folder.resolve(LOCK);
            if (Files.isRegularFile(lock) && Files.size(lock) > 0 && lock(folder)) {
                for (Path copy : copies(folder)) {
                    orphans.add(new Orphan(copy, Files.getLastModifiedTime(copy).toInstant(), readOrigin(copy)));
                }
            }
        }
        orphans.sort(Comparator.comparing(Orphan::time).reversed());
        return orphans;
    }

    public synchronized void discard(Orphan orphan) throws IOException {
        delete(orphan.copy());
    }

    /** Lets go of all folders. Those that still hold work stay, for the next run to offer. */
    @Override
    public synchronized void close() throws IOException {
        for (Map.Entry<Path, FileChannel> held : locks.entrySet()) {
            Path folder = held.getKey();
            held.getValue().close();
            HELD.remove(folder);
            if (Files.isDirectory(folder) && copies(folder).isEmpty()) {
                for (Path file : list(folder)) {
                    Files.deleteIfExists(file);
                }
                Files.deleteIfExists(folder);
            }
        }
        locks.clear();
        own = null;
    }

    private Path folder() throws IOException {
        if (own == null || !Files.isDirectory(own)) {
            Path folder = Files.createTempDirectory(Files.createDirectories(root), "run-");
            if (!lock(folder)) {
                throw new FileSystemException(folder.toString(), null, "the folder cannot be locked");
            }
            own = folder;
        }
        return own;
    }

    private boolean lock(Path folder) throws IOException {
        if (!HELD.add(folder)) {
            return false;
        }
        FileChannel channel =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            HELD.remove(folder);
            return false;
        }
        locks.put(folder, channel);
        channel.write(ByteBuffer.wrap(new byte[] {'\n'}));
        channel.force(true);
        return true;
    }

    /** Null if there is none or it is damaged: the work then comes back untitled. */
    private static @Nullable SourceFile readOrigin(Path copy) {
        try {
            String[] parts = Files.readString(originOf(copy)).split("\n", 4);
            FileHash print = new FileHash(Long.parseLong(parts[1]), Long.parseLong(parts[2]));
            return new SourceFile(copy.getFileSystem().getPath(parts[3]), Boolean.parseBoolean(parts[0]), print);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return null;
        }
    }

    private static void delete(Path copy) throws IOException {
        Files.deleteIfExists(copy);
        Files.deleteIfExists(originOf(copy));
    }

    private static Path originOf(Path copy) {
        return copy.resolveSibling(FileNames.stem(copy) + ORIGIN);
    }

    private static List<Path> copies(Path folder) throws IOException {
        return list(folder).stream()
                .filter(file -> FileNames.of(file).endsWith(COPY))
                .toList();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
