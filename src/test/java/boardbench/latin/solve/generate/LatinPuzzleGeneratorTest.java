package boardbench.latin.solve.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.latin.BruteForce;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.search.Backtracker;
import boardbench.latin.solve.search.Candidates;
import boardbench.option.OptionValues;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LatinPuzzleGeneratorTest {
    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void aGeneratedPuzzleHasOneCompletionAndTheRequestedDifficulty(Difficulty difficulty) throws BadInputException {
        Random random = new Random(1);
        for (int i = 0; i < 4; i++) {
            LatinSquare puzzle = new LatinPuzzleGenerator()
                    .generate(
                            new Size(6, 6),
                            OptionValues.of(GeneratorOptions.DIFFICULTY, difficulty),
                            random,
                            TaskMonitor.unlimited())
                    .orElseThrow();
            assertThat(BruteForce.completions(puzzle.grid())).hasSize(1);
            assertThat(DeductionResult.of(puzzle, TaskMonitor.unlimited())
                            .difficulty()
                            .map(graded -> graded.refinedFor(puzzle)))
                    .contains(difficulty);
        }
    }

    /** Every square of order 4 is one of these two with its rows, columns and symbols renamed. */
    @Test
    void order4HasOnlyEasyPuzzles() {
        for (IntBinaryOperator table : List.<IntBinaryOperator>of((a, b) -> (a + b) % 4, (a, b) -> a ^ b)) {
            for (int kept = 0; kept < 1 << 16; kept++) {
                int mask = kept;
                Candidates candidates = new Candidates(Grid.of(
                        4, 4, (row, column) -> (mask >> (4 * row + column) & 1) * (1 + table.applyAsInt(row, column))));
                if (candidates.propagate() && !candidates.isComplete()) {
                    Grid full = Grid.of(4, 4, (row, column) -> 1 + table.applyAsInt(row, column));
                    assertThat(Backtracker.find(candidates, full, Long.MAX_VALUE, TaskMonitor.unlimited())
                                    .completion())
                            .isNotNull();
                }
            }
        }
        assertThatThrownBy(() -> new LatinPuzzleGenerator()
                        .generate(
                                new Size(4, 4),
                                OptionValues.of(GeneratorOptions.DIFFICULTY, Difficulty.MEDIUM),
                                new Random(1),
                                TaskMonitor.unlimited()))
                .hasMessage("latin.make.none");
    }
}
