package boardbench.grading.classroom;

import boardbench.core.BadInputException;
import boardbench.process.build.ProgramSources;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a folder holds one person's work or a class.
 *
 * @param charset the charset of names in zips, or null to detect it
 */
record FolderClassifier(@Nullable Charset charset) {
    /** What is in a folder, without the files of tools. */
    static List<FileNode> contents(FileNode folder) throws IOException {
        return folder.children().stream().filter(child -> !child.isToolFile()).toList();
    }

    /** Whether the folder's own sources all belong to one program, and its subfolders hold no other. */
    boolean isOneProgram(FileNode folder) throws IOException {
        List<FileNode> children = contents(folder);
        List<FileNode> sources = children.stream().filter(FileNode::isSource).toList();
        if (children.size() > Roster.MAX_SUBMISSIONS
                || children.stream().anyMatch(child -> child.isZip() || SubmissionName.isFromPlatform(child))
                || (sources.isEmpty() && !isProject(children))) {
            return false;
        }
        try (UnpackedSubmission copy = new UnpackedSubmission(charset)) {
            List<ProgramSources> programs = copy.unpack(List.of(folder));
            List<String> unused = copy.skipped(programs);
            return programs.size() == 1 && sources.stream().map(FileNode::name).noneMatch(unused::contains);
        } catch (BadInputException notOneSubmission) {
            return false;
        }
    }

    /** A project keeps its own sources in the subfolder {@code src}. */
    private static boolean isProject(List<FileNode> children) {
        return children.stream()
                .anyMatch(child -> child.isFolder() && child.name().equals("src"));
    }

    /**
     * Whether a folder in a class holds a class itself. It does if a platform has named several students in it, or if
     * it is alone and has several things to test that are not one program. Downloads are often wrapped in this way, or
     * sorted into a folder for each group.
     */
    boolean holdsClass(FileNode folder, boolean isAlone) throws IOException {
        List<FileNode> children = contents(folder);
        long students = children.stream()
                .map(SubmissionName::parse)
                .flatMap(Optional::stream)
                .map(SubmissionName.PlatformName::owner)
                .distinct()
                .count();
        if (students > (isAlone ? 0 : 1)) {
            return true;
        }
        List<FileNode> testable = children.stream().filter(FileNode::isTestable).toList();
        if (!isAlone || testable.isEmpty() || isProject(children)) {
            return false;
        }
        return testable.size() > 1
                ? !isOneProgram(folder)
                : testable.get(0).isFolder() && holdsClass(testable.get(0), true);
    }
}
