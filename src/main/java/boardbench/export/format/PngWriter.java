package boardbench.export.format;

import boardbench.draw.page.Page;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes images as PNG. */
public final class PngWriter {
    /** A band takes 32 MiB. */
    private static final int PIXELS_PER_BAND = 8 << 20;

    private PngWriter() {}

    /** Writes a page whose longer side is {@code imageSize} pixels. Only one band of it is in memory at a time. */
    public static void write(Page page, int imageSize, int background, ExportFonts fonts, OutputStream out)
            throws IOException {
        Dimension whole = ImageSurface.pixelSize(page, imageSize);
        int bandHeight = Math.min(whole.height, PIXELS_PER_BAND / whole.width);
        DataBuffer pixels = new DataBuffer(DataBuffer.TYPE_INT, whole.width * whole.height) {
            private int[] band = {};
            private int start;

            @Override
            public int getElem(int bank, int index) {
                if (index < start || index >= start + band.length) {
                    Rectangle area = new Rectangle(0, index / whole.width, whole.width, bandHeight);
                    band = ImageSurface.pixels(ImageSurface.paint(page, imageSize, area, background, fonts));
                    start = area.y * whole.width;
                }
                return band[index - start];
            }

            @Override
            public void setElem(int bank, int index, int value) {
                throw new UnsupportedOperationException("the image is read-only");
            }
        };
        ColorModel colours = ImageSurface.blankImage(1, 1, background).getColorModel();
        SampleModel samples = colours.createCompatibleSampleModel(whole.width, whole.height);
        write(new BufferedImage(colours, Raster.createWritableRaster(samples, pixels, null), false, null), out);
    }

    static void write(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }
}
