package boardbench.export.format;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reduces part of an image to the 256 colours of a GIF frame, without dithering. The most frequent colours are the
 * solid fills. They are kept exactly, so that they do not flicker between frames. The rest of the palette is used for
 * anti-aliased edges.
 */
final class ColourQuantizer {
    private static final int COLOURS = 256;
    private static final int EXACT_COLOURS = 48;

    /**
     * After the exact colours, a colour is added only if its squared distance from every palette entry exceeds this.
     */
    private static final int MIN_SQUARED_DISTANCE = 150;

    private ColourQuantizer() {}

    static BufferedImage quantize(BufferedImage image, Rectangle area) {
        int[] pixels = image.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
        int[] palette = palette(pixels);
        IndexColorModel model = new IndexColorModel(8, COLOURS, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage indexed = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        Map<Integer, Byte> indexCache = new HashMap<>();
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = i > 0 && pixels[i] == pixels[i - 1]
                    ? indices[i - 1]
                    : indexCache.computeIfAbsent(pixels[i], colour -> (byte) nearest(colour, palette, COLOURS));
        }
        return indexed;
    }

    private static int[] palette(int[] pixels) {
        Map<Integer, Integer> counts = new HashMap<>();
        int start = 0;
        for (int i = 1; i <= pixels.length; i++) {
            if (i == pixels.length || pixels[i] != pixels[start]) {
                counts.merge(pixels[start], i - start, Integer::sum);
                start = i;
            }
        }
        List<Map.Entry<Integer, Integer>> byFrequency = new ArrayList<>(counts.entrySet());
        byFrequency.sort(Map.Entry.<Integer, Integer>comparingByValue().reversed());
        int[] palette = new int[COLOURS];
        int size = 0;
        for (int i = 0; i < byFrequency.size() && size < COLOURS; i++) {
            int colour = byFrequency.get(i).getKey();
            if (size < EXACT_COLOURS
                    || counts.size() <= COLOURS
                    || distance(colour, palette[nearest(colour, palette, size)]) > MIN_SQUARED_DISTANCE) {
                palette[size++] = colour;
            }
        }
        return palette;
    }

    private static int nearest(int colour, int[] palette, int size) {
        int best = 0;
        for (int i = 1; i < size; i++) {
            best = distance(colour, palette[i]) < distance(colour, palette[best]) ? i : best;
        }
        return best;
    }

    private static int distance(int a, int b) {
        int red = (a >> 16 & 0xFF) - (b >> 16 & 0xFF);
        int green = (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
        int blue = (a & 0xFF) - (b & 0xFF);
        return red * red + green * green + blue * blue;
    }
}
