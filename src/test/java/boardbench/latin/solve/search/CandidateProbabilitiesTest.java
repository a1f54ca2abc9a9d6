package boardbench.latin.solve.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import boardbench.core.CellRange;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CandidateProbabilitiesTest {
    @Test
    void everySymbolIsEquallyLikelyInAnEmptySquare() {
        CandidateProbabilities probabilities =
                new CandidateProbabilities(new Candidates(Grid.of(7, 7, (row, column) -> 0)));
        assertThat(probabilities.of(Triple.of(2, 5, 3))).isCloseTo(1 / 7.0, within(1e-3));
    }

    @Test
    void theCandidatesOfACellAddUpToOneAndOtherSymbolsAreImpossible() {
        int order = 12;
        Random random = new Random(3);
        Grid givens = Grid.of(order, order, (row, column) -> random.nextInt(10) < 4 ? 1 + (row + column) % order : 0);
        Candidates candidates = new Candidates(givens);
        assertThat(AllDifferentFilter.filter(candidates, TaskMonitor.unlimited()))
                .isTrue();
        CandidateProbabilities probabilities = new CandidateProbabilities(candidates);
        Grid filtered = candidates.grid();
        new CellRange(0, 0, order, order).forEach((row, column) -> {
            if (filtered.get(row, column) == 0) {
                int[] triples = IntStream.range(0, order)
                        .map(symbol -> Triple.of(row, column, symbol))
                        .toArray();
                assertThat(IntStream.of(triples).mapToDouble(probabilities::of).sum())
                        .isCloseTo(1, within(0.01));
                assertThat(IntStream.of(triples))
                        .allMatch(triple -> candidates.contains(triple) == (probabilities.of(triple) > 0));
            }
        });
    }
}
