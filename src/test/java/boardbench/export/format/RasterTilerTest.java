package boardbench.export.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RasterTilerTest {
    @Test
    void onlyTheTileThatChangedIsEncodedAgain() {
        List<Rectangle2D> encoded = new ArrayList<>();
        RasterTiler<Integer> tiler = new RasterTiler<>(10, (pixels, columns, rows, area) -> {
            encoded.add(area);
            return Arrays.stream(pixels).sum();
        });
        int[] pixels = new int[25 * 20];
        Rectangle2D whole = new Rectangle2D.Double(0, 0, 50, 40);
        tiler.paint(pixels, 25, 20, whole, (sum, area) -> {});
        assertThat(encoded).hasSize(6);
        encoded.clear();
        pixels[15 * 25 + 24] = 7;
        List<Integer> painted = new ArrayList<>();
        tiler.paint(pixels, 25, 20, whole, (sum, area) -> painted.add(sum));
        assertThat(painted).containsExactly(0, 0, 0, 0, 0, 7);
        assertThat(encoded).containsExactly(new Rectangle2D.Double(40, 20, 10, 20));
    }
}
