package boardbench.latin.solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Grid;
import boardbench.latin.BruteForce;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomSquareSamplerTest {
    @Test
    void randomSquaresOfOrder4AreUniform() {
        Random random = new Random(1);
        Map<Grid, Long> counts = Stream.generate(() -> RandomSquareSampler.sample(4, random))
                .limit(576 * 30)
                .collect(Collectors.groupingBy(square -> square, Collectors.counting()));
        assertThat(counts.keySet())
                .containsExactlyInAnyOrderElementsOf(BruteForce.completions(
                        LatinSquare.blank(4, Notation.NUMBERS).grid()));
        // Chi-squared with 575 degrees of freedom, within four standard deviations.
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - 30.0, 2) / 30)
                        .sum())
                .isBetween(440.0, 710.0);
    }
}
