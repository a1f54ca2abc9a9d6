package boardbench.grading.classroom;

import static boardbench.grading.classroom.ClassFiles.PROGRAM;
import static boardbench.grading.classroom.ClassFiles.folder;
import static boardbench.grading.classroom.ClassFiles.grade;
import static boardbench.grading.classroom.ClassFiles.zip;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.BadInputException;
import boardbench.i18n.Messages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private static final String WITH_HELPER = "import letters\n" + PROGRAM;

    @TempDir
    Path temporary;

    private static List<String> rows(Path... paths) throws BadInputException {
        return grade(paths).stream()
                .map(row ->
                        (row.name().student() + " " + row.name().id()).strip() + ": " + Messages.format(row.reason()))
                .toList();
    }

    private Path download(byte[] zip) throws IOException {
        return Files.write(temporary.resolve("download.zip"), zip);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann Lee_101_assignsubmission_file_            | Ann Lee     | 101                 | false
            Ann Lee_101_assignsubmission_file_my_1_a.py   | Ann Lee     | 101                 | false
            Default group_assignsubmission_file           | Default group | ''                | false
            leeann_101_5001_hw_22_333_a.py                | leeann      | 101                 | false
            leeann_LATE_101_5001_Main-1.java              | leeann      | 101                 | true
            lee--ann-late_101_5001_Main.java              | lee--ann    | 101                 | true
            leeann_LATE_101_text.html                     | leeann      | 101                 | true
            LATE_anon_Ab3xZ_5001_a.py                     | anon_Ab3xZ  | anon_Ab3xZ          | true
            HW_1_alee_attempt_2024-03-01-12-00-00_a.py    | alee        | 2024-03-01-12-00-00 | false
            lab_2_20241234_ann.py                         | lab_2_20241234_ann | ''           | false
            ann.tar.gz                                    | ann         | ''                  | false
            """)
    void aNameTellsTheStudent(String file, String student, String id, boolean late) throws IOException {
        assertThat(SubmissionName.of(FileNode.named(Files.createFile(temporary.resolve(file)))))
                .isEqualTo(new SubmissionName(student, id, late));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Course-Homework 1/", "cs_101_2024_fall/"})
    void aMoodleDownloadGivesEveryStudentOneRow(String wrapper) throws IOException, BadInputException {
        Map<String, Object> files = Map.of(
                wrapper + "Ann_1_assignsubmission_file/main.py",
                WITH_HELPER,
                wrapper + "Ann_1_assignsubmission_file/letters.py",
                "TOTAL = 261\n",
                wrapper + "Ann_1_assignsubmission_onlinetext/onlinetext.html",
                "Hello",
                wrapper + "Ann_2_assignsubmission_file/work.zip",
                zip(Map.of("w\\a.py", PROGRAM, "__MACOSX/._a.py", "\0", "w/venv/b.py", PROGRAM)),
                wrapper + "Bo_3_assignsubmission_file/work.zip",
                "not a zip",
                wrapper + "Cy_4_assignsubmission_file/report.pdf",
                "%PDF",
                "__MACOSX/._Ann",
                "\0");
        Path unpacked = folder(temporary.resolve("class"), files);
        Path zip = download(zip(files));
        Path zipInFolder = Files.createDirectory(temporary.resolve("downloads"));
        Files.copy(zip, zipInFolder.resolve("download.zip"));
        for (Path path : List.of(unpacked, zip, zipInFolder)) {
            assertThat(rows(path))
                    .containsExactly(
                            "Ann 1: main.py letters.py",
                            "Ann 2: a.py",
                            "Bo 3: The submission cannot be tested: work.zip is damaged, or is not a zip.",
                            "Cy 4: There is no C, C++, Java or Python program, only report.pdf.");
        }
        List<ResultRow<Object>> rows = grade(zip);
        assertThat(rows.get(0).skipped()).containsExactly("onlinetext.html");
        assertThat(Path.of(rows.get(1).file()))
                .isEqualTo(zip.resolve(wrapper + "Ann_2_assignsubmission_file/work.zip/w/a.py"));
        assertThat(rows.get(1).skipped())
                .map(Path::of)
                .containsExactly(Path.of("work.zip/__MACOSX"), Path.of("work.zip/w/venv"));
    }

    @Test
    void aCanvasStudentsLooseFilesAreBuiltTogetherUnderTheirOwnNames() throws IOException, BadInputException {
        Map<String, String> files = Map.of(
                "ann_LATE_11_501_main-1.py", WITH_HELPER,
                "ann_LATE_11_502_letters-2.py", "TOTAL = 261\n",
                "bo_12_503_try-1.py", PROGRAM,
                "bo_12_504_try-2.py", PROGRAM,
                "cy_13_link.html", "<html>");
        Path folder = folder(temporary.resolve("class"), files);
        download(zip(files));
        Files.move(temporary.resolve("download.zip"), folder.resolve("submissions.zip"));
        List<String> expected = List.of(
                "ann 11: main.py letters.py",
                "bo 12: try-1.py",
                "bo 12: try-2.py",
                "cy 13: There is no C, C++, Java or Python program, only link.html.");
        assertThat(rows(folder)).isEqualTo(expected);
        assertThat(rows(files.keySet().stream().map(folder::resolve).toArray(Path[]::new)))
                .isEqualTo(expected);
    }

    @Test
    void everyLooseFileHasARowOrIsNamed() throws IOException, BadInputException {
        folder(
                temporary,
                Map.ofEntries(
                        entry("s10.py", PROGRAM),
                        entry("s10.pdf", ""),
                        entry("s2/a.py", PROGRAM),
                        entry("s3.js", ""),
                        entry("marks.csv", ""),
                        entry(".git/x.py", PROGRAM)));
        try (Roster roster = Roster.read(List.of(temporary), null)) {
            assertThat(roster.names()).map(SubmissionName::student).containsExactly("s2", "s3", "s10");
            assertThat(roster.skipped())
                    .map(Path::of)
                    .containsExactly(temporary.resolve(".git"), temporary.resolve("marks.csv"));
        }
        assertThat(grade(temporary).get(2).skipped()).containsExactly("s10.pdf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            main.py letters.py docs/report.pdf | false | 1
            src/main.py src/letters.py lib/x   | false | 1
            ann/main.py ann/letters.py         | true  | 1
            src/a.py ann/a.py bo/a.py          | true  | 3
            zed.py ann/a.py                    | true  | 2
            zed.py no-main.c                   | true  | 2
            all/week/ann/a.py all/week/bo.py   | true  | 2
            """)
    void aFolderIsAClassUnlessItIsOneProgram(String files, boolean isClass, int submissions)
            throws IOException, BadInputException {
        for (String name : files.split(" ", -1)) {
            String helper = "def total():\n    return 261\n";
            folder(
                    temporary,
                    Map.of(
                            name,
                            name.endsWith("main.py") ? WITH_HELPER : name.endsWith("letters.py") ? helper : PROGRAM));
        }
        try (Roster roster = Roster.read(List.of(temporary), null)) {
            assertThat(roster.isClass()).isEqualTo(isClass);
            assertThat(roster.names()).hasSize(submissions);
        }
    }

    @ParameterizedTest
    @CsvSource({"IBM437, Bo Müller, José Peña", "GBK, 张三丰的作业, 李四光的作业"})
    void namesInALegacyCharsetAreDecoded(Charset charset, String first, String second)
            throws IOException, BadInputException {
        Path zip = download(zip(Map.of(first + "/a.py", PROGRAM, second + "/a.py", PROGRAM), charset));
        assertThat(rows(zip)).containsExactlyInAnyOrder(first + ": a.py", second + ": a.py");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingLeadsOutOfASubmission() throws IOException, BadInputException {
        Path outside = temporary.resolve("outside.py");
        Path real = folder(
                temporary.resolve("class"),
                Map.of("ann/a.py", PROGRAM, "di.zip", zip(Map.of("../../../.." + outside, PROGRAM))));
        Files.createSymbolicLink(Files.createDirectory(real.resolve("bo")).resolve("b.py"), real.resolve("ann/a.py"));
        Files.createSymbolicLink(real.resolve("cy"), real.resolve("ann"));
        assertThat(grade(Files.createSymbolicLink(temporary.resolve("link"), real)))
                .map(ResultRow::verdict)
                .containsExactly("right", "error", "error", "error");
        assertThat(outside).doesNotExist();
    }

    /** Changes the size that the central directory declares for the only file of a zip. */
    private static byte[] declaring(int size, String name) throws IOException {
        byte[] zip = zip(Map.of(name, PROGRAM));
        int header = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        return ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(header + 24, size)
                .array();
    }

    @Test
    void aStudentsZipThatIsTooLargeOrLiesCostsOnlyThatRow() throws IOException, BadInputException {
        Path zip = download(
                zip(Map.of("a.zip", declaring(257 << 20, "a.py"), "b.zip", declaring(3, "b.py"), "c.py", PROGRAM)));
        assertThat(rows(zip))
                .satisfiesExactly(
                        row -> assertThat(row).contains("256 MiB"),
                        row -> assertThat(row).contains("damaged"),
                        row -> assertThat(row).isEqualTo("c: c.py"));
    }

    @Test
    void aClassPastALimitIsRefused() throws IOException {
        Path large = download(declaring(257 << 20, "ann/a.py"));
        assertThatThrownBy(() -> grade(large)).hasMessage("classroom.tooLarge");
        Path crowded = download(zip(IntStream.rangeClosed(0, Roster.MAX_SUBMISSIONS)
                .boxed()
                .collect(Collectors.toMap(i -> "S_" + i + "_assignsubmission_file/a.py", i -> ""))));
        assertThatThrownBy(() -> grade(crowded)).hasMessage("classroom.tooMany");
    }
}
