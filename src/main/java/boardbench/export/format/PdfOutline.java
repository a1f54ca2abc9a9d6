package boardbench.export.format;

import boardbench.draw.page.Page;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;

/** Builds the bookmarks of a PDF. A document without any gets no outline. */
final class PdfOutline {
    private final PDDocument document;
    private final PDDocumentOutline outline = new PDDocumentOutline();

    PdfOutline(PDDocument document) {
        this.document = document;
    }

    void add(Page.Bookmark bookmark, PDPage page) {
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(bookmark.title());
        item.setDestination(page);
        if (bookmark.nested() && outline.hasChildren()) {
            outline.getLastChild().addLast(item);
        } else {
            outline.addLast(item);
        }
        document.getDocumentCatalog().setDocumentOutline(outline);
    }
}
