package boardbench.latin.solve.search;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.TaskMonitor;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class BacktrackerTest {
    @Test
    void countsAllSquaresOfOrder6() {
        assertThat(Backtracker.count(LatinSquare.blank(6, Notation.NUMBERS).grid(), TaskMonitor.unlimited()))
                .contains(BigInteger.valueOf(812_851_200));
    }
}
