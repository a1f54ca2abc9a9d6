package boardbench.go.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.go.TestGames;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProblemTest {
    private static final String ONLY_RIGHT_LINE_MARKED =
            "(;SZ[9]AB[aa]AW[bb]C[Live.](;B[cc]C[Good start](;W[ff])(;W[dd](;B[ee]C[RIGHT])(;B[gg];W[ee])))(;B[dd];W[cc]))";

    private static Problem problem(String sgf) throws BadInputException {
        return Problem.allOf(TestGames.game(sgf)).get(0);
    }

    /** Moves on the diagonal, by Black and White in turn. */
    private static List<Move> moves(int... points) {
        return IntStream.range(0, points.length)
                .mapToObj(i -> Move.at(i % 2 == 0 ? StoneColour.BLACK : StoneColour.WHITE, points[i], points[i]))
                .toList();
    }

    @Test
    void anAttemptIsJudgedWhereTheRecordedLineEnds() throws BadInputException {
        Problem problem = problem(ONLY_RIGHT_LINE_MARKED);
        assertThat(problem.outcome(moves(2, 3))).isEqualTo(Problem.Outcome.OPEN);
        assertThat(problem.outcome(moves(2, 3, 4))).isEqualTo(Problem.Outcome.RIGHT);
        assertThat(problem.outcome(moves(2, 3, 4, 8, 7))).isEqualTo(Problem.Outcome.RIGHT);
        assertThat(problem.outcome(moves(2, 3, 6, 4))).isEqualTo(Problem.Outcome.WRONG);
        assertThat(problem.outcome(moves(3, 2))).isEqualTo(Problem.Outcome.WRONG);
        assertThat(problem.outcome(moves(2, 3, 8))).isEqualTo(Problem.Outcome.NOT_RECORDED);
        assertThat(problem("(;AB[aa]AW[bb](;B[cc])(;B[dd]))").outcome(moves(2))).isEqualTo(Problem.Outcome.UNMARKED);
    }

    @Test
    void theOpponentAnswersWithALineThatCanBeSolved() throws BadInputException {
        assertThat(problem(ONLY_RIGHT_LINE_MARKED).reply(moves(2))).contains(Move.at(StoneColour.WHITE, 3, 3));
    }

    @Test
    void thePlayedCopyAndTheCommentsGiveNothingAway() throws BadInputException {
        Problem problem = problem(ONLY_RIGHT_LINE_MARKED);
        assertThat(problem.played(moves()).root().children()).isEmpty();
        assertThat(problem.question()).isEqualTo("Live.");
        assertThat(problem.comment(moves(2, 3))).isEqualTo("Good start");
        assertThat(problem.comment(moves(2, 3, 4))).isEmpty();
    }

    @Test
    void theIdDependsOnThePositionAlone() throws BadInputException {
        assertThat(problem("(;SZ[9]AW[bb]AB[aa]GN[Renamed];B[ii])").id())
                .isEqualTo(problem(ONLY_RIGHT_LINE_MARKED).id())
                .isNotEqualTo(problem("(;SZ[9]AB[aa]AW[bb];W[ii])").id())
                .isNotEqualTo(problem("(;SZ[9]AB[bb]AW[aa];B[ii])").id());
    }
}
