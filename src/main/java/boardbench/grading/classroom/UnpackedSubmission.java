package boardbench.grading.classroom;

import boardbench.core.BadInputException;
import boardbench.core.FileNameComparator;
import boardbench.core.IoErrorMessages;
import boardbench.i18n.Message;
import boardbench.process.SourceLanguage;
import boardbench.process.TemporaryFolder;
import boardbench.process.build.ProgramSources;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A temporary copy of one submission, with its zips unpacked and its files under the names that the student gave them.
 * The copy has only ordinary files, so nothing in it leads to a file outside it.
 */
final class UnpackedSubmission implements AutoCloseable {
    private static final int MAX_FILES = 10_000;
    private static final int MAX_ZIP_DEPTH = 3;

    /** A larger file that is neither a source nor a zip, such as a video, is not worth copying. */
    private static final int MAX_OTHER_FILE_BYTES = 4 << 20;

    private final TemporaryFolder temporary = new TemporaryFolder();
    private final Path root = temporary.resolve("files");
    private final @Nullable Charset charset;
    private final Map<Path, String> locations = new LinkedHashMap<>();
    private final List<String> notCopied = new ArrayList<>();
    private long remainingBytes = (long) Roster.MAX_MEBIBYTES << 20;
    private int remainingFiles = MAX_FILES;

    /** @param charset the charset of names in zips, or null to detect it */
    UnpackedSubmission(@Nullable Charset charset) throws IOException {
        this.charset = charset;
    }

    /** Copies the parts of a submission, and returns the programs in them. */
    List<ProgramSources> unpack(List<FileNode> parts) throws IOException, BadInputException {
        Files.createDirectory(root);
        List<String> originals = parts.stream()
                .flatMap(part -> SubmissionName.parse(part).stream())
                .map(SubmissionName.PlatformName::original)
                .toList();
        for (FileNode part : parts) {
            if (part.isFolder()) {
                copyChildren(part, root, 0);
            } else {
                // Two files such as part-1.c and part-2.c got their numbers from the student.
                String name = SubmissionName.parse(part)
                        .map(named -> Collections.frequency(originals, named.original()) > 1
                                ? named.file()
                                : named.original())
                        .orElse(part.name());
                copy(part, root, name, 0);
            }
        }
        return ProgramSources.find(root, locations.keySet().stream().sorted().toList());
    }

    boolean hasSources() {
        return locations.keySet().stream()
                .anyMatch(file -> SourceLanguage.of(file).isPresent());
    }

    /** Where the user finds the original of a copied file. */
    String location(Path copy) {
        return Objects.requireNonNull(locations.get(copy));
    }

    /** The files that belong to none of the programs, by their paths in the submission. A tool's folder is named once. */
    List<String> skipped(List<ProgramSources> programs) {
        Set<Path> used =
                programs.stream().flatMap(program -> program.files().stream()).collect(Collectors.toSet());
        return Stream.concat(
                        locations.keySet().stream()
                                .filter(file -> !used.contains(file))
                                .map(file -> root.relativize(file).toString()),
                        notCopied.stream())
                .sorted(FileNameComparator.INSTANCE)
                .toList();
    }

    private void copyChildren(FileNode folder, Path target, int zipDepth) throws BadInputException {
        try {
            Files.createDirectories(target);
            for (FileNode child : folder.children()) {
                copy(child, target, child.name(), zipDepth);
            }
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    private void copy(FileNode node, Path folder, String name, int zipDepth) throws BadInputException {
        if (--remainingFiles < 0) {
            throw new BadInputException(Message.of("classroom.tooManyFiles", MAX_FILES));
        }
        Optional<Path> target = isWanted(node, zipDepth) ? childOf(folder, name) : Optional.empty();
        if (target.isEmpty()) {
            notCopied.add((folder.equals(root)
                            ? ""
                            : root.relativize(folder) + folder.getFileSystem().getSeparator())
                    + name);
        } else if (node.isFolder()) {
            copyChildren(node, target.get(), zipDepth);
        } else if (node.isZip()) {
            Path file = temporary.resolve(remainingFiles + ".zip");
            write(node, file);
            try (ZipTree zip = new ZipTree(file, node, charset)) {
                copyChildren(zip.root(), target.get(), zipDepth + 1);
            } catch (IOException e) {
                throw unreadable(node, e);
            }
        } else {
            write(node, target.get());
            locations.put(target.get(), node.location());
        }
    }

    private static boolean isWanted(FileNode node, int zipDepth) {
        if (node.isToolFile() || node.kind() == FileNode.Kind.SPECIAL) {
            return false;
        }
        return node.isZip()
                ? zipDepth < MAX_ZIP_DEPTH
                : node.isFolder() || node.isSource() || node.size() <= MAX_OTHER_FILE_BYTES;
    }

    /** Returns empty if this system cannot have the name, or if it would lead out of the folder, as {@code C:a} does. */
    private static Optional<Path> childOf(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name).normalize()).filter(child -> folder.equals(child.getParent()));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private void write(FileNode node, Path target) throws BadInputException {
        remainingBytes -= node.size();
        if (remainingBytes < 0) {
            throw new BadInputException(Message.of("classroom.tooLarge", node.name(), Roster.MAX_MEBIBYTES));
        }
        try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            node.copyTo(out);
        } catch (IOException e) {
            throw unreadable(node, e);
        }
    }

    static BadInputException unreadable(FileNode node, IOException cause) {
        return new BadInputException(
                cause instanceof ZipException
                        ? Message.of("classroom.zip.entry", node.name())
                        : Message.of("classroom.unreadable", node.name(), IoErrorMessages.of(cause)));
    }

    @Override
    public void close() {
        temporary.close();
    }
}
