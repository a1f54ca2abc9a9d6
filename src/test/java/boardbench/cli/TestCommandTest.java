package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Peers;
import boardbench.i18n.Message;
import boardbench.process.SourceLanguage;
import boardbench.puzzle.grading.ConventionRules;
import boardbench.tromino.TrominoPuzzle;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles and tests real sources. A test is skipped if its language's compiler is not installed. */
class TestCommandTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/boardbench/grading");

    @TempDir
    Path folder;

    private static CommandResult test(String puzzle, Path program) {
        SourceLanguage language = SourceLanguage.of(program).orElseThrow();
        Peers.require(language.name(), language.findTool());
        return CommandResult.of("", "test", puzzle, program, "--cases", 3, "--time-limit", 60, "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crush.cpp", "crush.java", "crush.py"})
    void aLeetCodeClassGetsADriver(String name) {
        assertThat(test("match3", PROGRAMS.resolve(name)).out()).contains("\"verdict\":\"right\"", "LeetCode");
    }

    @Test
    void aWindowsProgramInGbkRunsWithoutTouchingItsFolder() throws IOException {
        Path source = Files.writeString(folder.resolve("my work.c"), """
                #include <stdio.h>
                #include <stdlib.h>
                #include <conio.h>
                void main() {
                    char c, missing = 'A' ^ 'B' ^ 'C' ^ '?';
                    printf("请输入3行：");
                    for (int i = 0; i < 9 && scanf(" %c", &c) == 1; i++) missing ^= c;
                    printf("缺少的字母：%c\\n", missing);
                    fclose(fopen("log.txt", "w"));
                    getch();
                    system("pause");
                }
                """, Charset.forName("GBK"));
        assertThat(test("latin", source).out()).contains("\"verdict\":\"right\"", "one square");
        assertThat(folder.toFile().list()).containsExactly("my work.c");
    }

    @Test
    void withoutASandboxAClassNeedsConsentAndThenGivesATable() throws IOException {
        Peers.require("Python", SourceLanguage.PYTHON.findTool());
        Path submissions = Files.createDirectory(folder.resolve("class"));
        Files.writeString(submissions.resolve("ann_11_501_a.py"), "print(input(");
        Files.writeString(submissions.resolve("ann_12_502_a.py"), """
                import sys
                for row in sys.stdin.read().split():
                    if "?" in row:
                        print(chr(261 - sum(map(ord, row))))
                """);
        Files.writeString(submissions.resolve("ann_12_503_report.pdf"), "");
        Path csv = folder.resolve("marks.csv");
        String test = "test latin --format codeforces --cases 3 --csv";
        System.setProperty("boardbench.bwrap", folder.resolve("none").toString());
        try {
            assertThat(run(test, csv, submissions).err()).contains("bubblewrap", "--no-sandbox");
            assertThat(csv).doesNotExist();
            CommandResult result = run(test, csv, submissions, "--no-sandbox");
            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.out()).containsSubsequence("ann (11)  error", "ann (12)  right", "3/3", "Right: 1 of 2");
            assertThat(result.err()).contains("ann (12): skipped report.pdf");
            assertThat(csv).content().contains("SyntaxError", "right,3,3,");
        } finally {
            System.clearProperty("boardbench.bwrap");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ann.c", "ann.zip", "ann.js"})
    void theTableNeverReplacesASubmission(String name) throws IOException {
        Path first = Files.writeString(folder.resolve(name), "mine");
        CommandResult result = run("test latin --csv", first, Files.writeString(folder.resolve("bo.c"), ""));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(first).hasContent("mine");
    }

    @Test
    void aBoardWrittenIntoTheSourceIsJudgedOnItsOwn() {
        assertThat(((ConventionRules.Inferring<?>) new TrominoPuzzle().grader().conventions())
                        .describeFixedAnswer("Result:\n2 x 5 5\n2 2 1 5\n3 1 1 4\n3 3 4 4\n"))
                .contains(Message.of("grading.tromino.fixed.right", 4));
    }

    @Test
    void aMissingFileOrAFolderWithoutSourcesIsAUsageError() {
        assertThat(CommandResult.of("", "test", "go", folder).err()).contains("no C, C++, Java or Python source");
        assertThat(CommandResult.of("", "test", "go", folder.resolve("a.cpp")).exit())
                .isEqualTo(2);
    }

    @Test
    void testDataStartsWithTheSampleAndEndsWithTheLargestSize() throws IOException {
        assertThat(CommandResult.of("", "generate", "match3", "--tests", folder).exit())
                .isZero();
        assertThat(folder.toFile().list()).hasSize(41);
        assertThat(Files.readString(folder.resolve("1.out"))).isEqualTo("2 2 3 0 2\n3 0 0 0 0\n2 3 2 0 3\n2 2 0 0 0\n");
        assertThat(Files.readString(folder.resolve("20.in"))).startsWith("30 30\n");
        assertThat(CommandResult.of("", "generate", "latin", "--format", "codeforces", "--number", 2)
                        .out())
                .matches("2\n([ABC?]{3}\n){6}");
    }

    @Test
    void testDataHasEverySideAndANoteAndReplacesFilesOnlyWithForce() throws IOException {
        Path mine = Files.writeString(folder.resolve("7.out"), "mine");
        String generate = "generate tromino --number 7 --hole * --tests";
        assertThat(run(generate, folder).err()).contains("7.out", "--force");
        assertThat(folder.toFile().list()).containsExactly("7.out");
        assertThat(mine).hasContent("mine");
        assertThat(run(generate, folder, "--force").exit()).isZero();
        List<String> sides = new ArrayList<>();
        for (int number = 1; number <= 7; number++) {
            sides.add(Files.readAllLines(folder.resolve(number + ".in")).get(0));
        }
        assertThat(sides).containsExactlyInAnyOrder("2", "4", "8", "16", "32", "64", "128");
        assertThat(folder.resolve("README.txt")).content().contains("check tromino --format plain --hole='*' N.in");
    }

    private static CommandResult run(String words, Object... more) {
        return CommandResult.of(
                "", Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray());
    }

    @Test
    void checkAgreesWithTheJudges() throws IOException {
        Path input = Files.writeString(folder.resolve("1.in"), "1\n1 2\n");
        assertThat(CommandResult.of("-1  19000 \n19000 19000", "check", "tromino", "--format", "baekjoon", input, "-")
                        .out())
                .isEqualTo("Right\n");
        assertThat(CommandResult.of("-1 19001\n19001 19001", "check", "tromino", "--format", "baekjoon", input, "-")
                        .out())
                .contains("Wrong", "19,000");
        Files.writeString(input, "2\n0 0\n");
        assertThat(CommandResult.of("[[-1, 7], [7, 7]]", "check", "tromino", "--format", "gfg", "--strict", input, "-")
                        .out())
                .isEqualTo("Right\n");
        Files.writeString(input, "1 3\n1 1 1\n");
        assertThat(CommandResult.of("0 0 0 \n", "check", "match3", input, "-").out())
                .isEqualTo("Right\n");
    }
}
