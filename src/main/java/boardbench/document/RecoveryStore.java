package boardbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.CellRange;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import boardbench.text.TextDecoder;
import boardbench.text.grid.RangeNotation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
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
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stores copies of unsaved documents, so that they survive a crash.
 *
 * <p>Each running program has its own folder, and locks a file in it. The operating system releases the lock when the
 * program ends in any way. So a folder that can be locked was left by an earlier run, and any other is in use.
 */
public final class RecoveryStore implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String COPY_SUFFIX = ".board";
    private static final String SOURCE_SUFFIX = ".origin";
    /** No path holds this character. */
    private static final String PATH_SEPARATOR = "\0";

    private static final String GROUP_SEPARATOR = PATH_SEPARATOR + PATH_SEPARATOR;

    /**
     * On POSIX, closing any channel to a lock file releases its lock, so these lock files must not be opened again.
     */
    private static final Set<Path> LOCKED_IN_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final Map<Path, FileChannel> locks = new HashMap<>();
    private @Nullable Path ownFolder;

    /** A copy that an earlier run left behind. */
    public record Orphan(Path copy, Instant time, @Nullable SourceFile sourceFile) {
        public String puzzleId() {
            // A copy is named PUZZLE.ID.board. Release 1.0.0 named it PUZZLE.board.
            String name = FileNames.of(copy);
            return name.substring(0, name.indexOf('.'));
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

    /** Writes or replaces the copy of the document with the given id. */
    public synchronized void save(UUID id, Document<?> document, @Nullable SourceFile sourceFile) throws IOException {
        Path copy = folder().resolve(copyName(id, document.puzzle()));
        if (sourceFile == null) {
            Files.deleteIfExists(sourceFileOf(copy));
        } else {
            FileHash hash = sourceFile.hash();
            Charset charset = sourceFile.chosenCharset();
            CellRange range = sourceFile.chosenRange();
            String text = sourceFile.overwritable() + " " + (charset == null ? "" : charset.name()) + " "
                    + (range == null ? "" : RangeNotation.format(range)) + "\n" + hash.length() + "\n" + hash.checksum()
                    + "\n"
                    + sourceFile.file() + pathsOf(sourceFile.collection());
            AtomicFileWriter.write(sourceFileOf(copy), out -> out.write(text.getBytes(UTF_8)));
        }
        AtomicFileWriter.write(
                copy,
                out -> FieldWriter.write(
                        out, FieldWriter.Separator.SPACE, writer -> BoardFile.write(document, writer)));
    }

    /** Deletes a document's copy, after the document was saved or discarded. */
    public synchronized void remove(UUID id, Puzzle<?> puzzle) throws IOException {
        if (ownFolder != null) {
            delete(ownFolder.resolve(copyName(id, puzzle)));
        }
    }

    /**
     * Locks the folders of earlier runs, so that no other run offers them too, and lists their copies, newest first.
     */
    public synchronized List<Orphan> claimOrphans() throws IOException {
        List<Orphan> orphans = new ArrayList<>();
        for (Path folder : Files.isDirectory(root) ? list(root) : List.<Path>of()) {
            // An empty lock file belongs to a run that is still starting.
            Path lock = folder.resolve(LOCK);
            if (Files.isRegularFile(lock) && Files.size(lock) > 0 && lock(folder)) {
                for (Path copy : copies(folder)) {
                    orphans.add(new Orphan(copy, Files.getLastModifiedTime(copy).toInstant(), readSourceFile(copy)));
                }
            }
        }
        orphans.sort(Comparator.comparing(Orphan::time).reversed());
        return orphans;
    }

    public synchronized void discard(Orphan orphan) throws IOException {
        delete(orphan.copy());
    }

    /** Releases all locks. A folder that still holds copies is kept for the next run. */
    @Override
    public synchronized void close() throws IOException {
        for (Map.Entry<Path, FileChannel> entry : locks.entrySet()) {
            Path folder = entry.getKey();
            entry.getValue().close();
            LOCKED_IN_THIS_PROCESS.remove(folder);
            if (Files.isDirectory(folder) && copies(folder).isEmpty()) {
                for (Path file : list(folder)) {
                    Files.deleteIfExists(file);
                }
                Files.deleteIfExists(folder);
            }
        }
        locks.clear();
        ownFolder = null;
    }

    private static String copyName(UUID id, Puzzle<?> puzzle) {
        return puzzle.id() + "." + id + COPY_SUFFIX;
    }

    private Path folder() throws IOException {
        if (ownFolder == null || !Files.isDirectory(ownFolder)) {
            Path folder = Files.createTempDirectory(Files.createDirectories(root), "run-");
            if (!lock(folder)) {
                throw new FileSystemException(folder.toString(), null, "the folder cannot be locked");
            }
            ownFolder = folder;
        }
        return ownFolder;
    }

    private boolean lock(Path folder) throws IOException {
        if (!LOCKED_IN_THIS_PROCESS.add(folder)) {
            return false;
        }
        FileChannel channel =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            LOCKED_IN_THIS_PROCESS.remove(folder);
            return false;
        }
        locks.put(folder, channel);
        channel.write(ByteBuffer.wrap(new byte[] {'\n'}));
        channel.force(true);
        return true;
    }

    /** Returns null if the record is missing or damaged. The document is then restored as untitled. */
    private static @Nullable SourceFile readSourceFile(Path copy) {
        try {
            String[] parts = Files.readString(sourceFileOf(copy)).split("\n", 4);
            FileHash hash = new FileHash(Long.parseLong(parts[1]), Long.parseLong(parts[2]));
            // Up to release 1.1.0, the first line had no charset and no range after its first word.
            String[] words = (parts[0] + "  ").split(" ", -1);
            String[] groups = parts[3].split(GROUP_SEPARATOR, -1);
            Path file = copy.getFileSystem().getPath(groups[0]);
            if (groups.length > 1) {
                return SourceFile.ofCollection(
                        file,
                        new SourceFile.FileCollection(paths(groups[1], copy), Set.copyOf(paths(groups[2], copy))));
            }
            return new SourceFile(
                    file,
                    Boolean.parseBoolean(words[0]),
                    hash,
                    words[1].isEmpty() ? null : Charset.forName(words[1]),
                    RangeNotation.parse(words[2]).orElse(null));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return null;
        }
    }

    private static String pathsOf(SourceFile.@Nullable FileCollection collection) {
        return collection == null
                ? ""
                : Stream.of(collection.chosen(), collection.members())
                        .map(paths -> paths.stream()
                                .map(Path::toString)
                                .collect(Collectors.joining(PATH_SEPARATOR, GROUP_SEPARATOR, "")))
                        .collect(Collectors.joining());
    }

    private static List<Path> paths(String group, Path copy) {
        return Stream.of(group.split(PATH_SEPARATOR))
                .map(name -> copy.getFileSystem().getPath(name))
                .toList();
    }

    private static void delete(Path copy) throws IOException {
        Files.deleteIfExists(copy);
        Files.deleteIfExists(sourceFileOf(copy));
    }

    private static Path sourceFileOf(Path copy) {
        return copy.resolveSibling(FileNames.stem(copy) + SOURCE_SUFFIX);
    }

    private static List<Path> copies(Path folder) throws IOException {
        return list(folder).stream()
                .filter(file -> FileNames.of(file).endsWith(COPY_SUFFIX))
                .toList();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
