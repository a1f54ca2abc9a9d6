package boardbench.tromino.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.option.OptionValues;
import boardbench.puzzle.Generator;
import boardbench.tromino.model.TrominoBoard;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class TrominoGeneratorTest {
    private static TrominoBoard impossible(int side, int seed) throws BadInputException {
        return new TrominoGenerator()
                .generate(
                        new Size(side, side),
                        OptionValues.of(TrominoGenerator.NO_TILING, true),
                        Generator.seeded(seed),
                        TaskMonitor.unlimited())
                .orElseThrow();
    }

    @Test
    void aBoardWithoutATilingIsMadeWhereOneExists() throws BadInputException {
        for (int seed = 0; seed < 20; seed++) {
            Cell hole = Objects.requireNonNull(impossible(5, seed).hole());
            assertThat(hole.row() % 2 + hole.column() % 2).isPositive();
        }
        assertThatThrownBy(() -> impossible(8, 1)).isInstanceOf(BadInputException.class);
    }
}
