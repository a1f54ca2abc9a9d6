package boardbench.export.format;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.draw.Palette;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TransformedSurface;
import boardbench.draw.Viewport;
import boardbench.draw.page.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngWriterTest {
    @Test
    void theBandsJoinIntoTheImageThatIsPaintedAtOnce() throws IOException {
        Page page = new Page(100, 100, surface -> {
            Surface moved = new TransformedSurface(surface, 5, 7, 0.9);
            Pen pen = new Pen(moved, new Viewport(100, 100, 0.1, 0, 0), Palette.LIGHT, 1000, 1000);
            pen.raster(
                    0xFF000000,
                    raster -> raster.sample(pen.visible(), (row, column) -> 0xFF000000 | row << 12 | column));
            pen.rectangle(100, 100, 50, 850, 0, ShapeStyle.fill(0xFFFF0000));
        });
        ExportFonts fonts = new ExportFonts();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        // Nine million pixels need two bands.
        PngWriter.write(page, 3000, 0xFFFFFFFF, fonts, png);
        BufferedImage whole = ImageSurface.paint(page, 3000, 0xFFFFFFFF, fonts);
        int[] joined =
                ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(0, 0, 3000, 3000, null, 0, 3000);
        assertThat(Arrays.mismatch(joined, ImageSurface.pixels(whole))).isEqualTo(-1);
    }
}
