package boardbench.go.view.book;

import boardbench.draw.page.LayoutBlock;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Fills pages with rows of entries. A board stays with its caption; text that does not fit goes on overleaf in its column. */
final class Paginator {
    private static final double ROW_GAP = 16;

    private final double pageHeight;
    private final int rowsToAPage;
    private final double columnStep;
    private final List<LayoutBlock> pages = new ArrayList<>();
    private List<LayoutBlock> page = new ArrayList<>();
    private double used;
    private int rows;

    /** An entry as blocks: its board and caption, the lines below, and the heading for lines that are carried over. */
    record Column(LayoutBlock head, Deque<LayoutBlock> lines, LayoutBlock continued) {}

    Paginator(double pageHeight, int rowsToAPage, double columnStep) {
        this.pageHeight = pageHeight;
        this.rowsToAPage = rowsToAPage;
        this.columnStep = columnStep;
    }

    /** Adds lines that span the page. */
    void addLines(List<LayoutBlock> lines) {
        for (LayoutBlock line : lines) {
            if (used + line.height() > pageHeight) {
                turn();
            }
            add(line);
        }
    }

    void addRow(List<Column> columns) {
        double heads = columns.stream()
                .mapToDouble(column -> column.head().height())
                .max()
                .orElseThrow();
        if (rows == rowsToAPage || used + heads > pageHeight) {
            turn();
        }
        rows++;
        place(columns, Column::head);
        while (columns.stream().anyMatch(column -> !column.lines().isEmpty())) {
            turn();
            place(columns, column -> column.lines().isEmpty() ? LayoutBlock.space(0) : column.continued());
        }
        add(LayoutBlock.space(ROW_GAP));
    }

    private void place(List<Column> columns, Function<Column, LayoutBlock> head) {
        List<LayoutBlock> placed = new ArrayList<>();
        for (Column column : columns) {
            List<LayoutBlock> parts = new ArrayList<>(List.of(head.apply(column)));
            double height = parts.get(0).height();
            while (!column.lines().isEmpty()
                    && used + height + column.lines().element().height() <= pageHeight) {
                height += column.lines().element().height();
                parts.add(column.lines().pop());
            }
            placed.add(LayoutBlock.stack(parts).indented(placed.size() * columnStep));
        }
        add(new LayoutBlock(
                placed.stream().mapToDouble(LayoutBlock::height).max().orElseThrow(),
                (surface, x, y) -> placed.forEach(column -> column.paint(surface, x, y))));
    }

    private void add(LayoutBlock block) {
        page.add(block);
        used += block.height();
    }

    private void turn() {
        pages.add(LayoutBlock.stack(page));
        page = new ArrayList<>();
        used = 0;
        rows = 0;
    }

    List<LayoutBlock> finish() {
        turn();
        return pages;
    }
}
