package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests sources that depend on their author's setup. A test is skipped if its language's compiler is not installed. */
class StudentSourceTest {
    private static final String RIGHT = "\"verdict\":\"right\"";
    private static final String WRONG = "\"verdict\":\"wrong\"";
    private static final String REDIRECTS = "redirects standard input";

    @TempDir
    Path folder;

    private String test(String puzzle, String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name), source);
        assumeTrue(SourceLanguage.of(file).orElseThrow().findTool().isPresent());
        return CommandResult.of("", "test", puzzle, file, "--cases", 3, "--time-limit", 60, "--json")
                .out();
    }

    @Test
    void freopenIsIgnoredWithoutHidingAMistake() throws IOException {
        String source = """
                #include <stdio.h>
                void main() {
                    char c, missing = 'A' ^ 'B' ^ 'C' ^ '?';
                    freopen("square.in", "r", stdin); freopen("square.out", "w", stdout);
                    for (int i = 0; i < 9 && scanf(" %c", &c) == 1; i++) missing ^= c;
                    printf("%c\\n", missing);
                    return;
                }
                """;
        assertThat(test("latin", "a.c", source)).contains(RIGHT, REDIRECTS);
        assertThat(test("latin", "b.c", source.replace("^= c", "= 'A'"))).contains(WRONG);
    }

    @Test
    void impliedHeadersAreAddedAndAGuardedFreopenGetsNoRemark() throws IOException {
        assertThat(test("latin", "a.cpp", """
                #include <iostream>
                int main() {
                #ifndef ONLINE_JUDGE
                    freopen("in.txt", "r", stdin);
                #endif
                    char cells[9];
                    memset(cells, 0, 9);
                    int missing = 'A' ^ 'B' ^ 'C' ^ '?';
                    for (char &c : cells) if (std::cin >> c) missing ^= c;
                    std::cout << (char) pow(missing, 1);
                }
                """)).contains(RIGHT).doesNotContain(REDIRECTS);
    }

    @Test
    void javaAndPythonRedirectionsAreIgnored() throws IOException {
        assertThat(test("latin", "a.java", """
                import java.io.*;
                class Square {
                    public static void main(String[] arguments) throws IOException {
                        System.setIn(new FileInputStream("input.txt"));
                        int missing = 'A' ^ 'B' ^ 'C' ^ '?';
                        for (byte c : System.in.readAllBytes()) missing ^= c < '?' ? 0 : c;
                        System.out.println((char) missing);
                    }
                }
                """)).contains(RIGHT, REDIRECTS);
        assertThat(test("latin", "a.py", """
                import sys
                sys.stdin = open('input.txt', 'r')
                print(min('ABC', key=sys.stdin.read().count))
                """)).contains(RIGHT, REDIRECTS);
    }

    @Test
    void aCrashBeforeAnyInputPointsToTheInputFile() throws IOException {
        assertThat(test("latin", "a.py", "print(open('input.txt').read())")).contains(WRONG, "opens an input file");
    }

    @Test
    void aLeetCodeSolutionThatAlwaysCrashesIsReportedInLeetCodesForm() throws IOException {
        String source = "class Solution:\n    def candyCrush(self, board):\n        return board[99]\n";
        assertThat(test("match3", "a.py", source)).contains(WRONG, "LeetCode", "\"input\":\"[[");
        assertThat(test("match3", "b.py", "import absent_module\n" + source)).contains("needs the Python module");
    }

    @Test
    void python2IsNamed() throws IOException {
        assertThat(test("latin", "a.py", "print 'A'")).contains("\"verdict\":\"error\"", "Python 2");
        assertThat(test("latin", "b.py", "print(raw_input())")).contains("\"verdict\":\"error\"", "Python 2");
    }

    @Test
    void aLeetCodeSolutionMayHaveAnEditorHeaderAndUseXrange() throws IOException {
        String solution = Files.readString(Path.of("src/test/resources/boardbench/grading/crush.py"));
        String source = "from my_imports import *\n# @lc code=start\n" + solution.replace("range(", "xrange(");
        assertThat(test("match3", "a.py", source)).contains(RIGHT);
    }
}
