package boardbench.grading.classroom;

import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Whose submission a file or folder is, as far as its name tells.
 *
 * @param id the platform's id, which tells apart two students with one name. It is empty if there is none
 * @param late whether the platform marked the submission as late
 */
public record SubmissionName(String student, String id, boolean late) {
    /** {@code Ann Lee_101_assignsubmission_file}, which is a folder or is followed by {@code _Main.java}. */
    private static final Pattern MOODLE =
            Pattern.compile("(?<student>.+?)(?:_(?<id>\\d+))?_+assignsubmission_[a-z]+(?:_(?<file>.*))?");

    /**
     * {@code leeann_LATE_101_5001_Main.java}, where the numbers identify the student and the file. Text that was typed in
     * is {@code leeann_101_text.html}, and with anonymous grading {@code anon_Ab3xZ} replaces the name and the id.
     */
    private static final Pattern CANVAS = Pattern.compile(
            "(?:(?<student>.+?)[_-])??(?<late>(?:LATE|late)_)?(?<id>(?<=.)[1-9]\\d+|anon_[A-Za-z0-9]{5})_"
                    + "(?:[1-9]\\d{2,}_|(?=(?:text|link)\\.html$))(?<file>.+)");

    /** {@code Homework 1_alee_attempt_2024-03-01-12-00-00_Main.java}. Each attempt is a submission of its own. */
    private static final Pattern BLACKBOARD =
            Pattern.compile(".+_(?<student>[^_]+)_attempt_(?<id>\\d{4}(?:-\\d\\d){5})_?(?<file>.+)");

    /** Canvas numbers a file if the student has uploaded one of that name before: {@code Main-1.java}. */
    private static final Pattern UPLOAD_NUMBER = Pattern.compile("-\\d+(?=\\.[^.]+$)");

    /** No file system allows a longer name, but a zip does, and the patterns would be slow on it. */
    private static final int MAX_NAME_LENGTH = 1024;

    /**
     * A name that a platform gave to a file or folder.
     *
     * @param file the file's name in the download, without the part that names the student
     * @param original the name that the student probably gave it
     */
    record PlatformName(SubmissionName owner, String file, String original) {}

    /** Parses a name of Moodle, Canvas or Blackboard. */
    static Optional<PlatformName> parse(FileNode node) {
        if (!node.name().contains("_") || node.name().length() > MAX_NAME_LENGTH) {
            return Optional.empty();
        }
        // macOS stores an accent apart from its letter.
        String name = Normalizer.normalize(node.name(), Normalizer.Form.NFC);
        Matcher match = (name.contains("_assignsubmission_") ? MOODLE : BLACKBOARD).matcher(name);
        if (match.matches()) {
            String file = Objects.requireNonNullElse(match.group("file"), "");
            SubmissionName owner = new SubmissionName(
                    match.group("student").strip(), Objects.requireNonNullElse(match.group("id"), ""), false);
            return Optional.of(
                    file.isEmpty() ? new PlatformName(owner, name, name) : new PlatformName(owner, file, file));
        }
        Matcher canvas = CANVAS.matcher(name);
        if (!canvas.matches()) {
            return Optional.empty();
        }
        String id = canvas.group("id");
        String file = canvas.group("file");
        return Optional.of(new PlatformName(
                new SubmissionName(
                        Objects.requireNonNullElse(canvas.group("student"), id), id, canvas.group("late") != null),
                file,
                UPLOAD_NUMBER.matcher(file).replaceFirst("")));
    }

    static boolean isFromPlatform(FileNode node) {
        return parse(node).isPresent();
    }

    /** The platform's name for the student if there is one, and otherwise the name of the file without its suffix. */
    static SubmissionName of(FileNode node) {
        String name = Normalizer.normalize(node.name(), Normalizer.Form.NFC);
        return parse(node)
                .map(PlatformName::owner)
                .orElse(new SubmissionName(
                        node.isFolder() ? name : name.replaceFirst("(?<=.)(\\.tar)?\\.[^.]*$", ""), "", false));
    }
}
