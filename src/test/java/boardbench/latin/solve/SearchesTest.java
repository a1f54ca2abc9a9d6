package boardbench.latin.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.board.Budget;
import boardbench.board.Grid;
import boardbench.latin.Notation;
import boardbench.latin.Square;
import boardbench.latin.make.RandomSquare;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchesTest {
    private static Grid holed(int order, double kept, Random random) {
        Grid full = RandomSquare.of(order, random);
        return Grid.of(order, order, (row, column) -> random.nextDouble() < kept ? full.get(row, column) : 0);
    }

    private static void assertCompletes(Grid givens, Grid full) {
        Square square = new Square(full, Notation.NUMBERS);
        assertThat(square.blanks()).isEmpty();
        assertThat(square.clashes()).isEmpty();
        assertThat(Grid.of(
                        full.rows(),
                        full.rows(),
                        (row, column) -> givens.get(row, column) == 0 ? 0 : full.get(row, column)))
                .isEqualTo(givens);
    }

    @Property(seed = "1", tries = 12)
    void theLocalSearchAndTheRaceEachComplete(@ForAll Random random) {
        Grid givens = holed(12 + random.nextInt(10), 0.4, random);
        Candidates candidates = new Candidates(givens);
        assertThat(Plane.filter(candidates, Budget.unlimited())).isTrue();
        assertCompletes(
                givens,
                new Tabu(candidates, 1).run(Integer.MAX_VALUE, () -> false).orElseThrow());
        assertCompletes(givens, Race.run(candidates, null, Budget.unlimited()).completion());
    }

    @Property(seed = "2", tries = 60)
    void sat4jFindsASecondCompletionExactlyWhenBacktrackingDoes(@ForAll Random random) {
        Grid givens = holed(8, 0.48, random);
        Grid first = Solver.complete(givens, Budget.unlimited()).completion();
        Candidates candidates = new Candidates(givens);
        assertThat(candidates.propagate()).isTrue();
        SatSearch sat = new SatSearch(candidates);
        Outcome second = sat.encode(first, () -> false) ? sat.turn() : Outcome.NONE;
        assertThat(second.kind())
                .isEqualTo(Backtracker.find(candidates, first, Long.MAX_VALUE, Budget.unlimited())
                        .kind());
        if (second.completion() != null) {
            assertCompletes(givens, second.completion());
            assertThat(second.completion()).isNotEqualTo(first);
        }
    }

    @Test
    void aLargeOrdinarySquareAlwaysGetsTheSameCompletion() {
        Grid givens = holed(66, 0.2, new Random(1));
        Grid full = Solver.complete(givens, Budget.unlimited()).completion();
        assertCompletes(givens, full);
        assertThat(Solver.complete(givens, Budget.unlimited()).completion()).isEqualTo(full);
    }

    @Test
    void aCancelledRaceIsUndecided() {
        Budget budget = Budget.unlimited();
        budget.cancel();
        assertThat(Race.run(new Candidates(holed(40, 0.66, new Random(1))), null, budget))
                .isEqualTo(Outcome.UNDECIDED);
    }
}
