package boardbench.draw.page;

import java.util.ArrayList;
import java.util.List;

/** Equal boxes in rows and columns, for a page that holds several boards. */
public record PageGrid(int rows, int columns, double width, double height) {
    private static final double GUTTER = 22;

    /** Arranges {@code count} boxes in a portrait area. */
    public static PageGrid of(int count, double areaWidth, double areaHeight) {
        int columns = columnsFor(count);
        int rows = (count + columns - 1) / columns;
        return new PageGrid(
                rows, columns, (areaWidth + GUTTER) / columns - GUTTER, (areaHeight + GUTTER) / rows - GUTTER);
    }

    private static int columnsFor(int count) {
        if (count <= 3) {
            return 1;
        }
        if (count <= 8) {
            return 2;
        }
        return count <= 15 ? 3 : 4;
    }

    public int count() {
        return rows * columns;
    }

    /** The distance from one column to the next. */
    public double columnSpacing() {
        return width + GUTTER;
    }

    /** Places blocks in the boxes of one page, row by row. */
    public LayoutBlock fillPage(List<LayoutBlock> contents) {
        return new LayoutBlock(rows * (height + GUTTER) - GUTTER, (surface, x, y) -> {
            for (int i = 0; i < contents.size(); i++) {
                int row = i / columns;
                contents.get(i).paint(surface, x + (i % columns) * columnSpacing(), y + row * (height + GUTTER));
            }
        });
    }

    /** Distributes blocks over as many pages as they need, and repeats {@code heading} on each page. */
    public List<LayoutBlock> paginate(LayoutBlock heading, List<LayoutBlock> contents) {
        List<LayoutBlock> pages = new ArrayList<>();
        for (int first = 0; first < contents.size(); first += count()) {
            List<LayoutBlock> onPage = contents.subList(first, Math.min(contents.size(), first + count()));
            pages.add(LayoutBlock.stack(List.of(heading, fillPage(onPage))));
        }
        return pages;
    }
}
