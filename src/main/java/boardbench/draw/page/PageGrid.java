package boardbench.draw.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Equal boxes in rows and columns, for a page that holds several boards. */
public record PageGrid(int rows, int columns, double width, double height) {
    private static final double GUTTER = 22;
    private static final int MAX_COLUMNS = 5;

    /**
     * The contents of a box.
     *
     * @param head what must stay on one page, such as a board with its caption
     * @param lines what follows it, and may continue in the same column of the next page
     * @param continued the heading above the lines on such a page
     */
    public record Box(LayoutBlock head, List<LayoutBlock> lines, LayoutBlock continued) {}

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

    /** The grid of at least {@code count} boxes that has the highest score. Of equal ones, it has the fewest columns. */
    public static PageGrid best(int count, double areaWidth, double areaHeight, ToDoubleFunction<PageGrid> score) {
        return IntStream.rangeClosed(1, Math.min(count, MAX_COLUMNS))
                .mapToObj(columns -> of((count + columns - 1) / columns, columns, areaWidth, areaHeight))
                .max(Comparator.comparingDouble(score))
                .orElseThrow();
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

    /** Puts {@code perPage} blocks on each page, which may leave boxes empty, and repeats the heading. */
    public List<LayoutBlock> paginate(LayoutBlock heading, List<LayoutBlock> contents, int perPage) {
        List<LayoutBlock> pages = new ArrayList<>();
        for (int first = 0; first < contents.size(); first += perPage) {
            List<Box> boxes = contents.subList(first, Math.min(contents.size(), first + perPage)).stream()
                    .map(block -> new Box(new LayoutBlock(height, block.painter()), List.of(), LayoutBlock.space(0)))
                    .toList();
            pages.addAll(flow(heading, boxes, GUTTER, Double.POSITIVE_INFINITY));
        }
        return pages;
    }

    /** Fills pages row by row, below a heading on the first. A row is as high as its contents. */
    public List<LayoutBlock> flow(LayoutBlock heading, List<Box> boxes, double rowGap, double pageHeight) {
        List<LayoutBlock> pages = new ArrayList<>();
        List<LayoutBlock> page = new ArrayList<>(List.of(heading));
        int rowsOnPage = 0;
        for (int first = 0; first < boxes.size(); first += columns) {
            List<Box> row = boxes.subList(first, Math.min(boxes.size(), first + columns));
            double headHeight =
                    LayoutBlock.maxHeight(row.stream().map(Box::head).toList());
            if (rowsOnPage == rows || LayoutBlock.stack(page).height() + headHeight > pageHeight) {
                pages.add(LayoutBlock.stack(List.copyOf(page)));
                page.clear();
                rowsOnPage = 0;
            }
            rowsOnPage++;
            row = addRow(row, page, pageHeight);
            while (row.stream().anyMatch(box -> !box.lines().isEmpty())) {
                pages.add(LayoutBlock.stack(List.copyOf(page)));
                page.clear();
                rowsOnPage = 0;
                row = addRow(row, page, pageHeight);
            }
            page.add(LayoutBlock.space(rowGap));
        }
        pages.add(LayoutBlock.stack(page));
        return pages;
    }

    /** Adds as much of a row to a page as fits, and returns what is left of each box. */
    private List<Box> addRow(List<Box> row, List<LayoutBlock> page, double pageHeight) {
        double room = pageHeight - LayoutBlock.stack(page).height();
        List<LayoutBlock> placed = new ArrayList<>();
        List<Box> rest = new ArrayList<>();
        for (Box box : row) {
            LayoutBlock column = box.head();
            List<LayoutBlock> lines = box.lines();
            while (!lines.isEmpty() && column.height() + lines.get(0).height() <= room) {
                column = LayoutBlock.stack(List.of(column, lines.get(0)));
                lines = lines.subList(1, lines.size());
            }
            placed.add(column.indented(placed.size() * columnSpacing()));
            // The heading is left out if no line fits below it, because the remaining lines would never be placed.
            boolean headed =
                    !lines.isEmpty() && box.continued().height() + lines.get(0).height() <= pageHeight;
            rest.add(new Box(headed ? box.continued() : LayoutBlock.space(0), lines, box.continued()));
        }
        page.add(LayoutBlock.overlay(placed));
        return rest;
    }
}
