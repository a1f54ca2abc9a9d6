package boardbench.draw.page;

import boardbench.draw.Surface;
import java.util.List;
import java.util.function.Consumer;

/**
 * A page that is ready for export: its size in pixels (96 per inch) and the code that paints it.
 *
 * @param bookmarks the entries of a PDF's outline that lead to this page
 */
public record Page(double width, double height, Consumer<Surface> content, List<Bookmark> bookmarks) {
    /** An entry of an outline. A nested entry belongs to the last entry before it that is not nested. */
    public record Bookmark(String title, boolean nested) {}

    public Page(double width, double height, Consumer<Surface> content) {
        this(width, height, content, List.of());
    }

    public Page withBookmarks(List<Bookmark> entries) {
        return new Page(width, height, content, List.copyOf(entries));
    }
}
