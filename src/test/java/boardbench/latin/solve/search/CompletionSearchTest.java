package boardbench.latin.solve.search;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.generate.RandomSquareSampler;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CompletionSearchTest {
    private static Grid randomPartialSquare(int order, double givenFraction, Random random) {
        Grid full = RandomSquareSampler.sample(order, random);
        return Grid.of(order, order, (row, column) -> random.nextDouble() < givenFraction ? full.get(row, column) : 0);
    }

    private static void assertCompletes(Grid givens, Grid full) {
        LatinSquare square = new LatinSquare(full, Notation.NUMBERS);
        assertThat(square.blanks()).isEmpty();
        assertThat(square.clashes()).isEmpty();
        assertThat(Grid.of(
                        full.rows(),
                        full.rows(),
                        (row, column) -> givens.get(row, column) == 0 ? 0 : full.get(row, column)))
                .isEqualTo(givens);
    }

    @Property(seed = "1", tries = 12)
    void tabuSearchAndPortfolioSearchEachFindACompletion(@ForAll Random random) {
        Grid givens = randomPartialSquare(12 + random.nextInt(10), 0.4, random);
        Candidates candidates = new Candidates(givens);
        assertThat(AllDifferentFilter.filter(candidates, TaskMonitor.unlimited()))
                .isTrue();
        assertCompletes(
                givens,
                new TabuSearch(candidates, 1)
                        .run(Integer.MAX_VALUE, () -> false)
                        .orElseThrow());
        assertCompletes(
                givens,
                PortfolioSearch.run(candidates, null, TaskMonitor.unlimited()).completion());
    }

    @Property(seed = "3", tries = 20)
    void weightedSearchFindsACompletionEvenWithMisleadingEstimates(@ForAll Random random) {
        Grid givens = randomPartialSquare(6 + random.nextInt(16), 0.3 + 0.2 * random.nextDouble(), random);
        Candidates candidates = new Candidates(givens);
        assertThat(AllDifferentFilter.filter(candidates, TaskMonitor.unlimited()))
                .isTrue();
        WeightedSearch search =
                new WeightedSearch(candidates, triple -> random.nextDouble(), new SplittableRandom(random.nextLong()));
        assertCompletes(
                givens,
                Stream.generate(search::runRound)
                        .limit(20_000)
                        .flatMap(Optional::stream)
                        .findFirst()
                        .orElseThrow());
    }

    @Property(seed = "2", tries = 60)
    void sat4jFindsASecondCompletionExactlyWhenBacktrackingDoes(@ForAll Random random) {
        Grid givens = randomPartialSquare(8, 0.48, random);
        Grid first = CompletionSearch.complete(givens, TaskMonitor.unlimited()).completion();
        Candidates candidates = new Candidates(givens);
        assertThat(candidates.propagate()).isTrue();
        SatSearch sat = new SatSearch(candidates);
        SearchResult second = sat.encode(first, () -> false) ? sat.run(() -> false, () -> {}) : SearchResult.NONE;
        SearchResult expected = Backtracker.find(candidates, first, Long.MAX_VALUE, TaskMonitor.unlimited());
        assertThat(second.isDecided()).isEqualTo(expected.isDecided());
        assertThat(second.completion() == null).isEqualTo(expected.completion() == null);
        if (second.completion() != null) {
            assertCompletes(givens, second.completion());
            assertThat(second.completion()).isNotEqualTo(first);
        }
    }

    @Test
    void aLargeOrdinarySquareAlwaysGetsTheSameCompletion() {
        Grid givens = randomPartialSquare(66, 0.2, new Random(1));
        Grid full = CompletionSearch.complete(givens, TaskMonitor.unlimited()).completion();
        assertCompletes(givens, full);
        assertThat(CompletionSearch.complete(givens, TaskMonitor.unlimited()).completion())
                .isEqualTo(full);
    }

    @Test
    void aCancelledPortfolioSearchIsUndecided() {
        TaskMonitor monitor = TaskMonitor.unlimited();
        monitor.cancel();
        assertThat(PortfolioSearch.run(new Candidates(randomPartialSquare(40, 0.66, new Random(1))), null, monitor))
                .isEqualTo(SearchResult.UNDECIDED);
    }
}
