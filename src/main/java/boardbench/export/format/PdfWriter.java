package boardbench.export.format;

import boardbench.core.TaskMonitor;
import boardbench.draw.ShapeStyle;
import boardbench.draw.page.Page;
import java.awt.BasicStroke;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.util.Matrix;

/** Writes pages as a PDF. */
public final class PdfWriter {
    private static final float POINTS_PER_PIXEL = 0.75f;

    /**
     * PDFBox logs harmless font warnings to standard error, so its logger is turned off. This reference keeps the
     * logger, and with it the level, from being garbage-collected.
     */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.apache");

    private PdfWriter() {}

    public static void write(
            List<Page> pages,
            String title,
            int background,
            ExportFonts exportFonts,
            TaskMonitor monitor,
            OutputStream out)
            throws IOException {
        LIBRARY_LOG.setLevel(Level.OFF);
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(title);
            document.getDocumentInformation().setCreator("Boardbench");
            PdfFonts fonts = new PdfFonts(document);
            RasterTiler<PDImageXObject> tiler = PdfSurface.createTiler(document, pages.size());
            PDDocumentOutline outline = new PDDocumentOutline();
            for (Page page : pages) {
                monitor.reportProgress((double) document.getNumberOfPages() / pages.size());
                PDRectangle size = new PDRectangle(
                        (float) page.width() * POINTS_PER_PIXEL, (float) page.height() * POINTS_PER_PIXEL);
                PDPage pdfPage = new PDPage(size);
                document.addPage(pdfPage);
                page.bookmarks().forEach(bookmark -> addBookmark(outline, bookmark, pdfPage));
                try (PDPageContentStream stream = new PDPageContentStream(document, pdfPage)) {
                    stream.transform(new Matrix(POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, size.getHeight()));
                    stream.setLineJoinStyle(BasicStroke.JOIN_ROUND);
                    PdfSurface surface = new PdfSurface(tiler, stream, fonts, exportFonts);
                    surface.rectangle(0, 0, page.width(), page.height(), 0, ShapeStyle.fill(background));
                    page.content().accept(surface);
                } catch (UncheckedIOException e) {
                    throw new IOException(e.getMessage(), e);
                }
            }
            document.getDocumentCatalog().setDocumentOutline(outline.hasChildren() ? outline : null);
            fonts.finish();
            document.save(out);
        }
    }

    private static void addBookmark(PDDocumentOutline outline, Page.Bookmark bookmark, PDPage page) {
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(bookmark.title());
        item.setDestination(page);
        (bookmark.nested() && outline.hasChildren() ? outline.getLastChild() : outline).addLast(item);
    }
}
