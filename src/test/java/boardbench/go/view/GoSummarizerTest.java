package boardbench.go.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.draw.RecordingSurface;
import boardbench.go.TestGames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoSummarizerTest {
    private static int drawCalls(String sgf) throws BadInputException {
        return RecordingSurface.of(TestGames.GO.summarizer().thumbnail(TestGames.game(sgf)), 100).drawCalls;
    }

    @ParameterizedTest
    @CsvSource({
        "(;SZ[5]AB[aa]AW[bb];B[cc];W[dd]), 2",
        "(;SZ[5];AB[aa]AW[bb];B[cc];W[dd]), 2",
        "(;SZ[5]AB[aa][bb];W[cc];B[dd]), 4"
    })
    void theThumbnailShowsTheEndOfAGameButTheStartOfAProblem(String sgf, int stones) throws BadInputException {
        assertThat(drawCalls(sgf) - drawCalls("(;SZ[5])")).isEqualTo(stones);
    }
}
