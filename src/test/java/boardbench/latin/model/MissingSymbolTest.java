package boardbench.latin.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.Cell;
import boardbench.core.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MissingSymbolTest {
    private static LatinSquare cyclicSquare(int order) {
        return new LatinSquare(Grid.of(order, order, (row, column) -> 1 + (row + column) % order), Notation.NUMBERS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 9, 27})
    void findsTheSymbolThatWasRemovedFromAnyCell(int order) {
        LatinSquare complete = cyclicSquare(order);
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                LatinSquare withBlank = complete.with(new Cell(row, column), LatinSquare.BLANK);
                assertThat(MissingSymbol.inRow(withBlank, row)).isEqualTo(complete.at(row, column));
            }
        }
    }

    @Test
    void aCompleteRowIsRejected() {
        assertThatThrownBy(() -> MissingSymbol.inRow(cyclicSquare(3), 0)).isInstanceOf(IllegalArgumentException.class);
    }
}
