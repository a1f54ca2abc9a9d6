package boardbench.go.view.book;

import boardbench.draw.page.LayoutBlock;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/**
 * Fills pages with rows of entries. A board stays with its caption, and text that does not fit continues in the same
 * column of the next page.
 */
final class GridPaginator {
    private static final double ROW_GAP = 16;

    private final double pageHeight;
    private final int rowsPerPage;
    private final double columnSpacing;
    private final List<LayoutBlock> pages = new ArrayList<>();
    private List<LayoutBlock> page = new ArrayList<>();
    private double usedHeight;
    private int rows;

    /**
     * The blocks of one entry: the board with its caption, the lines below it, and the heading for a continuation page.
     */
    record Column(LayoutBlock head, Deque<LayoutBlock> lines, LayoutBlock continued) {}

    GridPaginator(double pageHeight, int rowsPerPage, double columnSpacing) {
        this.pageHeight = pageHeight;
        this.rowsPerPage = rowsPerPage;
        this.columnSpacing = columnSpacing;
    }

    /** Adds lines that span the page. */
    void addLines(List<LayoutBlock> lines) {
        for (LayoutBlock line : lines) {
            if (usedHeight + line.height() > pageHeight) {
                startNewPage();
            }
            add(line);
        }
    }

    void addRow(List<Column> columns) {
        double headHeight = columns.stream()
                .mapToDouble(column -> column.head().height())
                .max()
                .orElseThrow();
        if (rows == rowsPerPage || usedHeight + headHeight > pageHeight) {
            startNewPage();
        }
        rows++;
        fillColumns(columns, Column::head);
        while (columns.stream().anyMatch(column -> !column.lines().isEmpty())) {
            startNewPage();
            fillColumns(columns, this::continuationHeading);
        }
        add(LayoutBlock.space(ROW_GAP));
    }

    /** The heading is left out if no line fits below it, because the remaining lines would then never be placed. */
    private LayoutBlock continuationHeading(Column column) {
        LayoutBlock nextLine = column.lines().peek();
        return nextLine != null && column.continued().height() + nextLine.height() <= pageHeight
                ? column.continued()
                : LayoutBlock.space(0);
    }

    private void fillColumns(List<Column> columns, Function<Column, LayoutBlock> head) {
        List<LayoutBlock> blocks = new ArrayList<>();
        for (Column column : columns) {
            List<LayoutBlock> parts = new ArrayList<>(List.of(head.apply(column)));
            double height = parts.get(0).height();
            while (!column.lines().isEmpty()
                    && usedHeight + height + column.lines().element().height() <= pageHeight) {
                height += column.lines().element().height();
                parts.add(column.lines().pop());
            }
            blocks.add(LayoutBlock.stack(parts).indented(blocks.size() * columnSpacing));
        }
        add(new LayoutBlock(
                blocks.stream().mapToDouble(LayoutBlock::height).max().orElseThrow(),
                (surface, x, y) -> blocks.forEach(column -> column.paint(surface, x, y))));
    }

    private void add(LayoutBlock block) {
        page.add(block);
        usedHeight += block.height();
    }

    private void startNewPage() {
        pages.add(LayoutBlock.stack(page));
        page = new ArrayList<>();
        usedHeight = 0;
        rows = 0;
    }

    List<LayoutBlock> finish() {
        startNewPage();
        return pages;
    }
}
