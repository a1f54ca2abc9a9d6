package boardbench.draw.page;

import java.util.List;

/** Equal boxes in rows and columns, for a page that holds several boards. */
public record PageGrid(int rows, int columns, double width, double height) {
    private static final double GUTTER = 22;

    /** Arranges {@code count} boxes in a portrait area. */
    public static PageGrid of(int count, double areaWidth, double areaHeight) {
        int columns = columnsFor(count);
        return of((count + columns - 1) / columns, columns, areaWidth, areaHeight);
    }

    /** Divides an area into rows and columns. */
    public static PageGrid of(int rows, int columns, double areaWidth, double areaHeight) {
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
}
