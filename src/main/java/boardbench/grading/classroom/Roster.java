package boardbench.grading.classroom;

import boardbench.core.BadInputException;
import boardbench.core.FileNameComparator;
import boardbench.core.IoErrorMessages;
import boardbench.i18n.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The submissions in the files, folders and zips that a user named. Every file in them either belongs to one submission
 * or is listed as skipped. The zips stay open until the roster is closed.
 */
public final class Roster implements AutoCloseable {
    static final int MAX_SUBMISSIONS = 2000;
    static final int MAX_MEBIBYTES = 256;

    /** Files that cannot be tested but are probably a student's work: other languages, documents and archives. */
    private static final Pattern OTHER_WORK =
            Pattern.compile("(?is).+\\.(js|ts|cs|go|rs|rb|kt|swift|scala|hs|pas|php|lua"
                    + "|m|r|jl|pl|vb|ipynb|jar|class|exe|pdf|docx?|odt|rtf|pages|rar|7z|tar|t?gz|xz|bz2)");

    private final @Nullable Charset charset;
    private final FolderClassifier classifier;
    private final List<ZipTree> zips = new ArrayList<>();
    private final List<Submission> submissions = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private boolean isClass;

    private Roster(@Nullable Charset charset) {
        this.charset = charset;
        classifier = new FolderClassifier(charset);
    }

    /**
     * Lists the submissions.
     *
     * @param charset the charset of names in zips, or null to detect it
     * @throws BadInputException if a path is missing or has no submission, or if a limit is exceeded
     */
    public static Roster read(List<Path> paths, @Nullable Charset charset) throws BadInputException {
        Roster roster = new Roster(charset);
        try {
            roster.addNamed(paths);
            return roster;
        } catch (BadInputException | RuntimeException e) {
            roster.close();
            throw e;
        }
    }

    /** Whether this is a class, as opposed to a single program. */
    public boolean isClass() {
        return isClass;
    }

    /** The files and folders that belong to no submission. */
    public List<String> skipped() {
        return List.copyOf(skipped);
    }

    public List<SubmissionName> names() {
        return submissions.stream().map(Submission::name).toList();
    }

    List<Submission> submissions() {
        return List.copyOf(submissions);
    }

    @Nullable
    Charset charset() {
        return charset;
    }

    private void addNamed(List<Path> paths) throws BadInputException {
        isClass = paths.size() > 1;
        List<FileNode> fromPlatform = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInputException(Message.of("classroom.missing", path.toString()));
            }
            try {
                FileNode node = FileNode.named(path);
                if (paths.size() > 1 && SubmissionName.isFromPlatform(node)) {
                    fromPlatform.add(node);
                } else if (node.isFolder() || node.isZip()) {
                    addNamedFolder(node, path, paths.size() > 1);
                } else {
                    // In a class, a source is built without the files beside it, which are other students'.
                    add(node, paths.size() > 1 && node.isSource() ? null : path);
                }
            } catch (IOException e) {
                throw new BadInputException(Message.of("classroom.unreadable", path.toString(), IoErrorMessages.of(e)));
            }
        }
        addGrouped(fromPlatform);
    }

    private void addNamedFolder(FileNode node, Path path, boolean oneOfSeveral) throws IOException, BadInputException {
        FileNode folder;
        try {
            folder = node.isZip() ? open(node, path) : node;
        } catch (BadInputException e) {
            if (!oneOfSeveral) {
                throw e;
            }
            // As a submission, the zip gets a row that says what is wrong with it.
            add(node, null);
            return;
        }
        int before = submissions.size();
        if (classifier.isOneProgram(folder)) {
            add(node, null);
            return;
        }
        isClass = true;
        // A name such as cs_101_2024_fall may look like a student's by chance.
        if (SubmissionName.isFromPlatform(node) && !classifier.holdsClass(folder, true)) {
            add(node, null);
        } else {
            addClass(folder);
        }
        if (submissions.size() == before && oneOfSeveral) {
            add(node, null);
        } else if (submissions.size() == before) {
            throw new BadInputException(Message.of("classroom.empty", node.location()));
        }
    }

    private FileNode open(FileNode node, Path file) throws BadInputException {
        ZipTree zip = new ZipTree(file, node, charset);
        zips.add(zip);
        if (zip.unpackedSize() > (long) MAX_MEBIBYTES << 20) {
            throw new BadInputException(Message.of("classroom.tooLarge", node.name(), MAX_MEBIBYTES));
        }
        return zip.root();
    }

    private void addClass(FileNode folder) throws IOException, BadInputException {
        List<FileNode> children = new ArrayList<>(FolderClassifier.contents(folder));
        // This early count saves opening thousands of zips.
        requireRoomFor(children.stream()
                .filter(FileNode::isTestable)
                .map(Roster::groupKey)
                .distinct()
                .count());
        children.sort(Comparator.comparing(FileNode::name, FileNameComparator.INSTANCE));
        folder.children().stream().filter(FileNode::isToolFile).forEach(this::skip);
        List<FileNode> work = children.stream().filter(Roster::isWork).toList();
        boolean hasPlatformNames = children.stream().anyMatch(SubmissionName::isFromPlatform);
        List<FileNode> remaining = new ArrayList<>();
        for (FileNode child : children) {
            Optional<FileNode> inner = innerClass(child, work.equals(List.of(child)));
            if (inner.isEmpty()) {
                remaining.add(child);
            } else if (hasPlatformNames && child.isZip()) {
                // This is the download, which was unpacked beside itself.
                skip(child);
            } else {
                addClass(inner.get());
            }
        }
        addGrouped(remaining);
    }

    /** Returns the contents of a folder or zip in a class, if it holds a class itself. */
    private Optional<FileNode> innerClass(FileNode node, boolean isAlone) throws BadInputException {
        boolean namesStudent = SubmissionName.isFromPlatform(node);
        if (namesStudent && !isAlone) {
            return Optional.empty();
        }
        boolean isWrapper = isAlone && !namesStudent;
        try {
            if (node.isZip() && node instanceof FileNode.OnDisk file) {
                return isDownload(file, isWrapper) ? Optional.of(open(node, file.path())) : Optional.empty();
            }
            return node.isFolder() && classifier.holdsClass(node, isWrapper) ? Optional.of(node) : Optional.empty();
        } catch (IOException e) {
            // As a submission, it gets a row that says what is wrong with it.
            return Optional.empty();
        }
    }

    private boolean isDownload(FileNode.OnDisk file, boolean isAlone) throws IOException {
        try (ZipTree zip = new ZipTree(file.path(), file, charset)) {
            return classifier.holdsClass(zip.root(), isAlone);
        } catch (BadInputException damaged) {
            return false;
        }
    }

    /** Makes submissions of the contents of a class. A student's files may be side by side, or in several folders. */
    private void addGrouped(List<FileNode> nodes) throws BadInputException {
        Map<Object, Submission> groups = new LinkedHashMap<>();
        Map<SubmissionName, Submission> byName = new LinkedHashMap<>();
        // What can be tested comes first, so that a report such as ann.pdf finds the submission ann.c.
        for (FileNode node : nodes.stream()
                .sorted(Comparator.comparing(node -> !node.isTestable()))
                .toList()) {
            SubmissionName name = SubmissionName.of(node);
            if (!SubmissionName.isFromPlatform(node) && !node.isTestable() && byName.containsKey(name)) {
                byName.get(name).parts().add(node);
            } else if (isWork(node)) {
                Submission group =
                        groups.computeIfAbsent(groupKey(node), key -> new Submission(name, new ArrayList<>(), null));
                group.parts().add(node);
                byName.putIfAbsent(name, group);
            } else {
                skip(node);
            }
        }
        requireRoomFor(groups.size());
        groups.values().stream()
                .sorted(Comparator.comparing(Submission::location, FileNameComparator.INSTANCE))
                .forEach(submissions::add);
    }

    /** Nodes with equal keys are one submission. Only a platform's name can join two nodes. */
    private static Object groupKey(FileNode node) {
        return SubmissionName.parse(node)
                .<Object>map(SubmissionName.PlatformName::owner)
                .orElse(node);
    }

    private void add(FileNode node, @Nullable Path program) throws BadInputException {
        requireRoomFor(1);
        submissions.add(new Submission(SubmissionName.of(node), List.of(node), program));
    }

    private void requireRoomFor(long more) throws BadInputException {
        if (submissions.size() + more > MAX_SUBMISSIONS) {
            throw new BadInputException(Message.of("classroom.tooMany", MAX_SUBMISSIONS));
        }
    }

    private void skip(FileNode node) {
        skipped.add(node.location());
    }

    private static boolean isWork(FileNode node) {
        return node.isTestable()
                || SubmissionName.isFromPlatform(node)
                || node.kind() == FileNode.Kind.SPECIAL
                || OTHER_WORK.matcher(node.name()).matches();
    }

    @Override
    public void close() {
        for (ZipTree zip : zips) {
            try {
                zip.close();
            } catch (IOException e) {
                // The zip was only read, so nothing is lost.
            }
        }
    }
}
