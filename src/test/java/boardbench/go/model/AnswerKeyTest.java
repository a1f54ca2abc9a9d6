package boardbench.go.model;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.go.TestGames;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerKeyTest {
    private static AnswerKey key(String lines) throws BadInputException {
        return new AnswerKey(TestGames.game("(;SZ[9]AB[ii]AW[hh]C[Correct]" + lines + ")"));
    }

    private static Correctness judge(AnswerKey key, String moves) throws BadInputException {
        GameLine line = TestGames.game("(;" + moves + ")").mainLine();
        return key.judge(Stream.iterate(1, move -> move + 1)
                .limit(line.moveCount())
                .map(line::move)
                .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            C[RIGHT]                                  | RIGHT
            C[Black lives in the corner.RIGHT]        | RIGHT
            C[Nice oneRIGHTCHOICE]                    | RIGHT
            C[RIGHT Black lives]                      | RIGHT
            C[Correct! A would be wrong.]             | RIGHT
            C[Also correct]                           | RIGHT
            C[This is the correct answer.]            | RIGHT
            C[Black 1 is correct, and White dies.]    | RIGHT
            C[Correct - White fails]                  | RIGHT
            N[Solution 2]                             | RIGHT
            C[+]                                      | RIGHT
            C[正解图 黑先活]                           | RIGHT
            C[正解です。]                              | RIGHT
            C[정답입니다]                              | RIGHT
            TE[1]                                     | RIGHT
            GB[2]                                     | RIGHT
            C[Wrong. The correct move is elsewhere.]  | WRONG
            C[Wrong, the RIGHT move is A]             | WRONG
            C[Almost correct.]                        | WRONG
            C[That’s not quite right]                 | WRONG
            C[NOT RIGHT]                              | WRONG
            C[Incorrect]TE[1]                         | WRONG
            C[Black fails.]                           | WRONG
            C[这不是正解]                              | WRONG
            C[不正解]                                  | WRONG
            N[失败图1]                                 | WRONG
            C[정답이 아닙니다]                          | WRONG
            WV[]                                      | WRONG
            BM[1]                                     | WRONG
            GW[1]                                     | WRONG
            C[The correct move is at A.]              | UNKNOWN
            C[Correct answer: A]                      | UNKNOWN
            C[Is this correct?]                       | UNKNOWN
            C[Correct, but there is a better move.]   | UNKNOWN
            C[Correct shape]                          | UNKNOWN
            C[White escapes to the right.]            | UNKNOWN
            C[LOOK AT THE UPPER RIGHT. COPYRIGHT]     | UNKNOWN
            C[White fails.]                           | UNKNOWN
            C[正解是A位]                               | UNKNOWN
            C[B+2]                                    | UNKNOWN
            """)
    void readsTheMarkOnAMove(String mark, Correctness expected) throws BadInputException {
        assertThat(judge(key("(;B[aa])(;B[bb]" + mark + ")(;B[cc])"), ";B[bb]")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;B[aa];W[bb];B[cc]                                          | aa bb cc
            ;B[aa];W[bb]C[Wrong]                                        | ''
            (;B[aa])(;B[bb])                                            | ''
            (;B[aa]WV[])(;B[bb])(;B[cc])                                | ''
            (;B[aa]WV[])(;B[bb];W[cc])(;B[cc];W[dd]C[Failure])          | bb cc
            (;B[aa];W[cc]TE[1])(;B[bb];W[cc]BM[1])                      | ''
            (;B[aa]TE[1];W[cc]C[Wrong])(;B[bb];W[cc];B[dd]C[+])         | bb cc dd
            (;B[aa])(;B[bb];W[cc]C[A mistake.];B[dd]C[RIGHT])           | bb cc dd
            (;B[aa]C[Correct];W[bb](;B[cc])(;B[dd]C[RIGHT]))(;B[ee])    | aa bb dd
            (;B[aa]C[Correct];W[bb](;B[cc])(;B[dd]))(;B[ee])            | aa bb
            ;B[aa](;W[bb];B[cc])(;W[cc];B[bb])                          | aa bb cc
            (;N[Failure];B[aa])(;N[Solution];B[bb])                     | bb
            (;W[aa]GB[1])(;W[bb]GW[1])                                  | bb
            """)
    void theRightLineEndsWhereItCannotBeTold(String lines, String expected) throws BadInputException {
        assertThat(key(lines).rightLine().stream()
                        .flatMap(node -> Stream.ofNullable(node.move()))
                        .flatMap(move -> Stream.ofNullable(move.point()))
                        .map(SgfPoints::format)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;B[aa]              | RIGHT
            ;B[aa];W[bb];B[cc]  | RIGHT
            ;B[aa];W[bb];B[dd]  | WRONG
            ;B[aa];W[bb];B[ee]  | UNKNOWN
            ;B[aa];W[bb];B[gg]  | UNKNOWN
            ;B[bb]              | WRONG
            ;B[bb];W[aa];B[gg]  | WRONG
            ;B[cc]              | UNKNOWN
            ;B[gg]              | UNKNOWN
            """)
    void judgesAnyLine(String moves, Correctness expected) throws BadInputException {
        AnswerKey key = key("(;B[aa];W[bb](;B[dd]BM[1])(;C[Then];B[cc]C[RIGHT])(;B[ee]))(;B[bb]WV[];W[aa])(;B[cc])");
        assertThat(judge(key, moves)).isEqualTo(expected);
    }

    @Test
    void aVeryLongLineNeedsNoRecursion() throws BadInputException {
        List<GameNode> line = key(";B[];W[]".repeat(20_000)).rightLine();
        assertThat(line).hasSize(40_000);
    }
}
