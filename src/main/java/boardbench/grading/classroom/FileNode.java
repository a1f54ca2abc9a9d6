package boardbench.grading.classroom;

import boardbench.document.FileNames;
import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file or a folder, on disk or in a zip. Nothing is read until it is asked for. */
interface FileNode {
    /** What operating systems, editors and build tools leave in a folder. Some of these folders contain sources. */
    Pattern TOOL_FILES = Pattern.compile("(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|__pycache__|venv|site-packages"
            + "|node_modules|nbproject|CMakeFiles|cmake-build-.*");

    Pattern SUFFIX = Pattern.compile("\\.[\\w+]+\\z");

    enum Kind {
        FILE,
        FOLDER,
        /** A symbolic link, a device or a pipe, or an entry of a zip whose path leads out of it. It is never opened. */
        SPECIAL
    }

    String name();

    /** The path that the user sees. It continues through zips as if they were folders. */
    String location();

    Kind kind();

    long size();

    /** The contents of a folder, in any order. */
    List<FileNode> children() throws IOException;

    void copyTo(OutputStream out) throws IOException;

    default boolean isToolFile() {
        return TOOL_FILES.matcher(name()).matches();
    }

    default boolean isFolder() {
        return kind() == Kind.FOLDER;
    }

    default boolean isZip() {
        return kind() == Kind.FILE && suffix().equalsIgnoreCase(".zip");
    }

    default boolean isSource() {
        return kind() == Kind.FILE && SourceLanguage.of(Path.of(suffix())).isPresent();
    }

    /** The end of the name from its last dot, or an empty string. Unlike a name from a zip, it is always a valid path. */
    private String suffix() {
        Matcher suffix = SUFFIX.matcher(name());
        return suffix.find() ? suffix.group() : "";
    }

    default boolean isTestable() {
        return isFolder() || isZip() || isSource();
    }

    /** A file or folder that the user named. Only such a path is followed if it is a symbolic link. */
    static FileNode named(Path path) throws IOException {
        return new OnDisk(
                path,
                FileNames.of(path.toAbsolutePath().normalize()),
                Files.readAttributes(path, BasicFileAttributes.class));
    }

    /** A node in the file system. */
    record OnDisk(Path path, String name, BasicFileAttributes attributes) implements FileNode {
        @Override
        public String location() {
            return path.toString();
        }

        @Override
        public Kind kind() {
            if (attributes.isOther() || attributes.isSymbolicLink()) {
                return Kind.SPECIAL;
            }
            return attributes.isDirectory() ? Kind.FOLDER : Kind.FILE;
        }

        @Override
        public long size() {
            return attributes.size();
        }

        @Override
        public List<FileNode> children() throws IOException {
            List<FileNode> children = new ArrayList<>();
            try (Stream<Path> listing = Files.list(path)) {
                for (Path child : listing.toList()) {
                    children.add(new OnDisk(
                            child,
                            FileNames.of(child),
                            Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)));
                }
            }
            return children;
        }

        @Override
        public void copyTo(OutputStream out) throws IOException {
            Files.copy(path, out);
        }
    }
}
