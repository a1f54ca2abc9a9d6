package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class CheckCommandTest {
    @TempDir
    Path folder;

    private CommandResult check(String words, String input, String answer) throws IOException {
        Path file = Files.writeString(folder.resolve("in.txt"), Cases.lines(input));
        return CommandResult.of(
                answer.replace('/', '\n'),
                Stream.concat(Stream.of(("check " + words).split(" ")), Stream.of(file, "-"))
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            match3           | 1 1 1 2   | 0 0 0 2                          | 0 | Right
            match3           | 1 1 1 2   | '0 0  0 2 /'                     | 0 | line 1
            match3 --strict  | 1 1 1 2   | '0 0 0 2 /'                      | 1 | line 1 ends with a space
            match3           | 1 1 1 2   | Enter n (1-30): 0 0 0 2          | 0 | begins with a prompt
            match3           | 1 1 1 2   | 0 0 1 2                          | 1 | row 1, column 3 should be 0, but is “1”
            match3           | 12 3 4    | 1 23 4                           | 1 | should be 12
            match3           | 1 1 1 2   | 0 0 0                            | 1 | ends before row 1, column 4
            match3           | 1 1 1 2   | 0 0 0 2/7                        | 1 | has extra text at the end
            tromino          | 4 0 1     | 2 0 3 3/2 2 1 3/4 1 1 5/4 4 5 5  | 0 | valid, numbered in the textbook order
            tromino --strict | 4 0 1     | 2 0 3 3/2 2 1 3/4 1 1 5/4 4 5 5  | 1 | exact match
            tromino          | 4 0 1     | '1 01212/ 1 13012/ 7303044/ 7 74444' | 0 | values run together
            tromino          | 4 0 1     | 2 0 5 5/2 2 1 5/3 1 1 2/3 3 2 2  | 1 | label 2 is used twice
            tromino          | 2 3       | 1 1 1/2 2 2                      | 1 | not an L
            tromino          | 2 0 0     | 1 1/1 0                          | 1 | hole at row 0, column 0 is covered
            tromino          | 2 0 0     | 0 1/1 0                          | 1 | row 1, column 1 is not covered
            tromino          | 3 5       | No tiling                        | 0 | no solution
            tromino --format luogu | 2 1 2 | 4 4 1/3 3 1/2 1 2/1 4 3/4 1 2  | 0 | Right
            tromino --format luogu | 1 1 1 | 1 1 4                          | 1 | is covered
            latin            | 12../21../..../.... | 1243/2134/3412/4321    | 0 | Right
            latin            | 12../21../..../.... | 1243/2134/3412/3421    | 1 | 3 appears twice in column 1
            latin            | ABC/C?B/BCA | B                              | 1 | should be A
            latin            | ABC/C?B/BCA | B/wait/A                       | 1 | should be A
            latin            | ABC/C?B/BCA | not A                          | 1 | should be A
            latin            | ABC/C?B/BCA | The letter is: A               | 0 | begins with a prompt
            match3           | 1 1 1 2   | 1 1 1 2/Done/0 0 0 2             | 1 | row 1, column 1 should be 0
            match3           | 1 1 1 2   | 0 0 0 2/Press any key . . .      | 1 | has extra text at the end
            tromino          | 2 0 0     | Side:/0 1/1 1/Total: 1           | 1 | has extra text at the end
            tromino          | 2 0 0     | 请输入k/0 1/1 1                  | 0 | begins with a prompt
            tromino          | 2 0 0     | n = 0 1/1 1                      | 0 | begins with a prompt
            tromino          | 2 0 0     | Enter size (e.g. 8)0 1/1 1       | 0 | begins with a prompt
            tromino          | 2 0 0     | Enter a power of 2/0 1/1 1       | 0 | begins with a prompt
            tromino          | 2 0 0     | Side: 2/Hole: 0 0/0 1/1 1        | 0 | begins with a prompt
            tromino --strict | 2 0 0     | Side:/0 1/1 1                    | 1 | begins with a prompt
            latin            | 1./.2     | IndexError: index not in range   | 1 | no solution
            latin            | 1./.2     | 12/21                            | 1 | no solution
            """)
    void checksAnAnswerAndGivesTheReason(String words, String input, String answer, int exit, String why)
            throws IOException {
        CommandResult outcome = check(words, input, answer);
        assertThat(outcome.out()).contains(why);
        assertThat(outcome.exit()).isEqualTo(exit);
    }

    @Test
    void aGoAnswersLinesAreCheckedToo() throws IOException {
        String right = CommandResult.of("3 1 1 1 1 1 1", "solve", "go").out();
        assertThat(check("go", "3 1 1 1 1 1 1", right.replace(" = ", "=")).exit())
                .isZero();
        assertThat(check("go", "3 1 1 1 1 1 1", right.replace(" = 3", "/1 = 3")).out())
                .contains("should be “1 = 2 = 3”");
    }

    @Test
    void numbersThatOverflowTheirWidthAreStillRecognised() throws IOException {
        assertThat(check(
                                "tromino",
                                "64 5 9",
                                CommandResult.of("64 5 9", "solve", "tromino", "--order", 1234, "--width", 3)
                                        .out())
                        .out())
                .startsWith("Right")
                .contains("textbook");
    }

    @Test
    void theJuryCannotShareStandardInputWithTheAnswer() throws IOException {
        Path input = Files.writeString(folder.resolve("in.txt"), "2 0 0");
        CommandResult result = CommandResult.of("0 1\n1 1\n", "check", "tromino", input, "-", "-");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("only one of the files can be standard input");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            latin --format codeforces | 1/ABC/C?B/BCA | ' A  //'     | A       | 0 | accepted
            latin --format codeforces | 1/ABC/C?B/BCA | Enter t: A   | A       | 1 | wrong-answer
            latin --format codeforces | 1/ABC/C?B/BCA | <&字>        | A       | 1 | wrong-answer
            latin --format codeforces | 1/ABC         | A            | A       | 3 | fail
            latin --format codeforces | 1/ABC/C?B/BCA | A            | B       | 3 | fail
            latin --format nonesuch   | 1/ABC/C?B/BCA | A            | A       | 3 | fail
            tromino                   | 2 0 0         | '0 7 /7 7 /' | 0 1/1 1 | 0 | accepted
            tromino --strict          | 2 0 0         | 0 7/7 7      | 0 1/1 1 | 1 | wrong-answer
            tromino                   | 2 0 0         | 01/11        | 0 1/1 1 | 1 | wrong-answer
            match3                    | 1 1 1 2       | 0 0/0 2      | 0 0 0 2 | 1 | wrong-answer
            """)
    void withAJurysAnswerItIsATestlibChecker(
            String words, String input, String answer, String jury, int exit, String outcome) throws Exception {
        Path report = folder.resolve("report.xml");
        Stream<Object> files = Stream.of(
                Files.writeString(folder.resolve("1.in"), input.replace('/', '\n')),
                Files.writeString(folder.resolve("1.out"), answer.replace('/', '\n')),
                Files.writeString(folder.resolve("1.ans"), jury.replace('/', '\n')),
                report,
                "-appes");
        Object[] arguments =
                Stream.concat(Stream.of(("check " + words).split(" ")), files).toArray();
        assertThat(CommandResult.of("", arguments).exit()).isEqualTo(exit);
        Element result = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertThat(result.getAttribute("outcome")).isEqualTo(outcome);
        assertThat(result.getTextContent()).isNotBlank();
    }

    @Test
    void theReportNeverReplacesAnInput() throws IOException {
        Path input = Files.writeString(folder.resolve("1.in"), "2 0 0");
        Path answer = Files.writeString(folder.resolve("1.out"), "0 1\n1 1\n");
        assertThat(CommandResult.of("", "check", "tromino", input, answer, answer, input)
                        .exit())
                .isEqualTo(3);
        assertThat(input).hasContent("2 0 0");
    }
}
