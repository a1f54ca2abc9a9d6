package boardbench.draw;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ViewportTest {
    @Property(seed = "1", tries = 200)
    void aFittedBoardLiesInsideItsMargins(
            @ForAll @IntRange(min = 1, max = 5000) int rows, @ForAll @IntRange(min = 1, max = 5000) int columns) {
        Viewport view = Viewport.fit(rows, columns, 900, 600, new Viewport.Margins(40, 30, 10));
        assertThat(view.x(0)).isGreaterThanOrEqualTo(39);
        assertThat(view.y(0)).isGreaterThanOrEqualTo(29);
        assertThat(view.x(columns)).isLessThanOrEqualTo(890.001);
        assertThat(view.y(rows)).isLessThanOrEqualTo(590.001);
        assertThat(view.cellAt(view.x(columns - 0.5), view.y(rows - 0.5))).isEqualTo(new Cell(rows - 1, columns - 1));
    }

    @Test
    void zoomingKeepsTheCellUnderThePointer() {
        Viewport view = new Viewport(800, 600, 10, 20, 30);
        assertThat(view.zoomed(73, 455, 215).cellAt(455, 215)).isEqualTo(view.cellAt(455, 215));
    }

    @Test
    void aHiddenCellIsScrolledIntoView() {
        Viewport view = new Viewport(800, 600, 50, 0, 0).scrolledTo(new Cell(99, 99), 20);
        assertThat(view.x(100)).isEqualTo(780);
        assertThat(view.y(100)).isEqualTo(580);
    }

    @Test
    void theSeriesColoursDifferInEveryPalette() {
        for (Palette palette : Palette.values()) {
            assertThat(ThemeColour.SERIES.stream().map(colour -> colour.resolve(palette)))
                    .doesNotHaveDuplicates();
        }
    }
}
