package boardbench.go.io;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.go.TestGames;
import boardbench.i18n.Messages;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GoFormatTest {
    private static Optional<String> loss(String sgf) throws BadInputException {
        return GoFormat.PLAIN
                .describeLoss(Cases.read(TestGames.GO, sgf).boards())
                .map(Messages::format);
    }

    @Test
    void saysWhatAJudgesInputLeavesOut() throws BadInputException {
        assertThat(loss("(;AP[x];B[aa];W[bb])")).isEmpty();
        assertThat(loss("(;;B[aa](;W[bb])(;W[cc]C[Better]))").orElseThrow()).contains("out variations and comments,");
        assertThat(loss("(;PB[Ann];B[aa]TR[aa])(;SZ[19])").orElseThrow())
                .contains("out game information, marks or other properties and games without moves,");
    }
}
