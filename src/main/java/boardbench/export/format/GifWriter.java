package boardbench.export.format;

import boardbench.core.TaskMonitor;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames as a GIF that loops. Each frame after the first holds only the rectangle that changed. */
public final class GifWriter {
    private static final String METADATA_FORMAT = "javax_imageio_gif_image_1.0";

    /** How long the last frame is shown, in hundredths of a second. */
    private static final int LAST_FRAME_DELAY = 300;

    /** A frame, the frame before it and their copies take 13 bytes per pixel. The rest is room for the board. */
    private static final int BYTES_PER_PIXEL = 24;

    private GifWriter() {}

    /** The longest side, in pixels, of a frame that fits in this process's memory. */
    public static int maxSize() {
        return (int) Math.sqrt((double) Runtime.getRuntime().maxMemory() / BYTES_PER_PIXEL) / 100 * 100;
    }

    public static void write(
            int count, IntFunction<BufferedImage> frames, int perSecond, TaskMonitor monitor, OutputStream out)
            throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            BufferedImage previous = null;
            for (int i = 0; i < count; i++) {
                monitor.reportProgress((double) i / count);
                BufferedImage frame = frames.apply(i);
                Rectangle area = previous == null ? frame.getRaster().getBounds() : changedArea(previous, frame);
                BufferedImage part = ColourQuantizer.quantize(frame, area);
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(part), null);
                metadata.setFromTree(
                        METADATA_FORMAT,
                        frameMetadata(area, i == count - 1 ? LAST_FRAME_DELAY : Math.round(100f / perSecond), i == 0));
                writer.writeToSequence(new IIOImage(part, null, metadata), null);
                stream.flush();
                previous = frame;
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    /** The bounding box of the changed pixels. If nothing changed it is one pixel, because a frame cannot be empty. */
    private static Rectangle changedArea(BufferedImage previous, BufferedImage current) {
        int[] a = ImageSurface.pixels(previous);
        int[] b = ImageSurface.pixels(current);
        int width = current.getWidth();
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < current.getHeight(); y++) {
            int start = y * width;
            int first = Arrays.mismatch(a, start, start + width, b, start, start + width);
            if (first >= 0) {
                int last = width - 1;
                while (a[start + last] == b[start + last]) {
                    last--;
                }
                area.add(new Rectangle(first, y, last - first + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private static IIOMetadataNode frameMetadata(Rectangle area, int delay, boolean first) {
        IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
        IIOMetadataNode descriptor = child(root, "ImageDescriptor");
        descriptor.setAttribute("imageLeftPosition", Integer.toString(area.x));
        descriptor.setAttribute("imageTopPosition", Integer.toString(area.y));
        descriptor.setAttribute("imageWidth", Integer.toString(area.width));
        descriptor.setAttribute("imageHeight", Integer.toString(area.height));
        descriptor.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Integer.toString(delay));
        if (first) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }
}
