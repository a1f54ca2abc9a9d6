package boardbench.grading.classroom;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one student handed in.
 *
 * @param parts the student's folders, zips and loose files. There is at least one
 * @param program a program that the user named and that is tested where it is, or null to unpack the parts
 */
record Submission(
        SubmissionName name, List<FileNode> parts, @Nullable Path program) {
    String location() {
        return parts.get(0).location();
    }
}
