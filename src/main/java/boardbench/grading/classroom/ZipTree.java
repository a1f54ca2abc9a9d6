package boardbench.grading.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.text.TextDecoder;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** An open zip, seen as a tree of {@link FileNode}s. Several threads may read its files at once. */
final class ZipTree implements Closeable {
    private static final int MAX_DEPTH = 64;

    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;
    private final Node root;

    /**
     * @param origin the zip as the user knows it, of which {@code file} may be a copy
     * @param chosenCharset the charset of the names that the zip does not mark as Unicode, or null to detect it
     */
    ZipTree(Path file, FileNode origin, @Nullable Charset chosenCharset) throws BadInputException {
        try {
            zip = ZipFile.builder().setPath(file).get();
        } catch (IOException e) {
            throw new BadInputException(Message.of("classroom.zip.damaged", origin.name()));
        }
        entries = Collections.list(zip.getEntries());
        root = new Node(origin.name(), origin.location(), FileNode.Kind.FOLDER, null);
        Charset charset = chosenCharset == null ? detectCharset() : chosenCharset;
        for (ZipArchiveEntry entry : entries) {
            add(isUnicode(entry) ? entry.getName() : new String(entry.getRawName(), charset), entry);
        }
    }

    FileNode root() {
        return root;
    }

    /** The total of the sizes that the zip declares. No file is read past its declared size. */
    double unpackedSize() {
        return entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum();
    }

    private static boolean isUnicode(ZipArchiveEntry entry) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
    }

    private Charset detectCharset() {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        for (ZipArchiveEntry entry : entries) {
            if (!isUnicode(entry)) {
                names.writeBytes(entry.getRawName());
                names.write('\n');
            }
        }
        return charsetOfNames(names.toByteArray());
    }

    /** A Western system writes names in the zip format's own code page, 437, which the detector does not know. */
    private static Charset charsetOfNames(byte[] names) {
        Charset standard = Charset.forName("IBM437");
        try {
            Charset detected = TextDecoder.decode(names).charset();
            boolean isWestern = detected.name().equals("windows-1252")
                    || (detected.equals(UTF_8) && new String(names, UTF_8).contains("\uFFFD"));
            return isWestern ? standard : detected;
        } catch (BadInputException notText) {
            return standard;
        }
    }

    /** Some Windows tools separate the parts of a path with backslashes. */
    private void add(String path, ZipArchiveEntry entry) {
        List<String> parts = Stream.of(path.replace('\\', '/').split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        boolean isFolder = path.endsWith("/") || path.endsWith("\\");
        Node parent = root;
        for (int i = 0; i < parts.size(); i++) {
            String name = parts.get(i);
            if (name.equals("..") || i == MAX_DEPTH) {
                parent.put(String.join("/", parts.subList(i, parts.size())), FileNode.Kind.SPECIAL, null);
                return;
            }
            if (isFolder || i < parts.size() - 1) {
                parent = parent.folder(name);
            } else {
                parent.put(name, entry.isUnixSymlink() ? FileNode.Kind.SPECIAL : FileNode.Kind.FILE, entry);
            }
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private final class Node implements FileNode {
        private final String name;
        private final String location;
        private final Kind kind;
        private final @Nullable ZipArchiveEntry entry;

        /** A folder's key ends with a slash, so that it cannot displace a file. */
        private final Map<String, Node> children = new LinkedHashMap<>();

        Node(String name, String location, Kind kind, @Nullable ZipArchiveEntry entry) {
            this.name = name;
            this.location = location;
            this.kind = kind;
            this.entry = entry;
        }

        Node folder(String child) {
            return children.computeIfAbsent(
                    child + "/", key -> new Node(child, location + File.separator + child, Kind.FOLDER, null));
        }

        void put(String child, Kind childKind, @Nullable ZipArchiveEntry content) {
            children.put(child, new Node(child, location + File.separator + child, childKind, content));
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String location() {
            return location;
        }

        @Override
        public Kind kind() {
            return kind;
        }

        @Override
        public long size() {
            return entry == null ? 0 : entry.getSize();
        }

        @Override
        public List<FileNode> children() {
            return List.copyOf(children.values());
        }

        /** Throws {@link ZipException} if the file is encrypted, or differs from its declared size or checksum. */
        @Override
        public void copyTo(OutputStream out) throws IOException {
            ZipArchiveEntry file = Objects.requireNonNull(entry);
            byte[] buffer = new byte[1 << 16];
            try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(file), new CRC32())) {
                long remaining = file.getSize();
                for (int length = in.read(buffer); length >= 0 && length <= remaining; length = in.read(buffer)) {
                    out.write(buffer, 0, length);
                    remaining -= length;
                }
                if (remaining != 0 || in.getChecksum().getValue() != file.getCrc()) {
                    throw new ZipException(location);
                }
            }
        }
    }
}
