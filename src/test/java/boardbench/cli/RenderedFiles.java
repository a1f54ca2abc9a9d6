package boardbench.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.w3c.dom.NodeList;

/** Reads exported SVG, PDF and GIF files back, independently of the layout code. */
public final class RenderedFiles {
    private RenderedFiles() {}

    /** The contents of an SVG's elements of one name. */
    public static List<String> elements(Path svg, String name) throws Exception {
        NodeList nodes = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }

    /** The text of each page of a PDF. */
    public static List<String> pages(Path pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            List<String> pages = new ArrayList<>();
            PDFTextStripper stripper = new PDFTextStripper();
            for (int page = 1; page <= document.getNumberOfPages(); page++) {
                stripper.setStartPage(page);
                stripper.setEndPage(page);
                pages.add(stripper.getText(document).replaceAll("\\s+", " "));
            }
            return pages;
        }
    }

    /** A frame of a GIF, painted over those before it, and its delay in hundredths of a second. */
    record Frame(BufferedImage image, int delay) {}

    static List<Frame> frames(Path gif) throws IOException {
        List<Frame> frames = new ArrayList<>();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode metadata =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                BufferedImage whole =
                        new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
                if (i > 0) {
                    whole.setData(frames.get(i - 1).image().getRaster());
                }
                int x = number(metadata, "ImageDescriptor", "imageLeftPosition");
                whole.getGraphics()
                        .drawImage(reader.read(i), x, number(metadata, "ImageDescriptor", "imageTopPosition"), null);
                frames.add(new Frame(whole, number(metadata, "GraphicControlExtension", "delayTime")));
            }
        }
        return frames;
    }

    private static int number(IIOMetadataNode metadata, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) metadata.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }
}
