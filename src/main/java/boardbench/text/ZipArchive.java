package boardbench.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import boardbench.core.BadInputException;
import boardbench.core.FileNameComparator;
import boardbench.i18n.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks a zip archive in memory. */
public final class ZipArchive {
    /** Matches the hidden file that macOS packs beside each file. */
    private static final Pattern HIDDEN = Pattern.compile("(?s)(.*/)?\\._[^/]*");

    private static final String END_RECORD_SIGNATURE = "PK\5\6";

    /** The record that ends an archive has 22 bytes, and then a comment. */
    private static final int MAX_END_RECORD_BYTES = 22 + 0xFFFF;

    private ZipArchive() {}

    /** A file of an archive. Each file has its own charset. */
    public static final class Entry {
        private final String name;
        private final byte[] bytes;
        private final @Nullable Charset chosenCharset;

        private Entry(String name, byte[] bytes, @Nullable Charset chosenCharset) {
            this.name = name;
            this.bytes = bytes;
            this.chosenCharset = chosenCharset;
        }

        public String name() {
            return name;
        }

        public DecodedText decode() throws BadInputException {
            return TextDecoder.decodeText(bytes, chosenCharset);
        }
    }

    /** Returns the wanted files in the order of their names. All files together must fit the limit of one input. */
    static List<Entry> files(byte[] archive, Predicate<String> isWanted, @Nullable Charset chosenCharset)
            throws BadInputException {
        List<Entry> files = new ArrayList<>();
        int remaining = InputFiles.MAX_BYTES;
        // ISO 8859-1 accepts any name. It applies only to names that the archive does not mark as UTF-8.
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] bytes = zip.readNBytes(remaining + 1);
                remaining -= bytes.length;
                if (remaining < 0) {
                    throw InputFiles.tooLargeUnpacked();
                }
                if (isWanted.test(entry.getName())
                        && !HIDDEN.matcher(entry.getName()).matches()) {
                    files.add(new Entry(entry.getName(), bytes, chosenCharset));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(Message.of("core.read.archive"));
        }
        if (!files.isEmpty() && !hasEndRecord(archive)) {
            throw new BadInputException(Message.of("core.read.archive"));
        }
        files.sort(Comparator.comparing(Entry::name, FileNameComparator.INSTANCE));
        return files;
    }

    /** A ZipInputStream does not check this, and so takes an archive that is cut off between two files for complete. */
    private static boolean hasEndRecord(byte[] archive) {
        int tail = Math.min(archive.length, MAX_END_RECORD_BYTES);
        return new String(archive, archive.length - tail, tail, ISO_8859_1).contains(END_RECORD_SIGNATURE);
    }
}
