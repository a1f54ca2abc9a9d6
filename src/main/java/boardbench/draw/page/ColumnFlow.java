package boardbench.draw.page;

import java.util.ArrayList;
import java.util.List;

/**
 * Flows blocks down columns, and on from page to page. A picture that does not fit is shrunk if that takes little, or
 * if more than a third of the column would otherwise stay empty.
 */
public final class ColumnFlow {
    private static final double SLIGHT_SHRINKING = 0.9;

    private final int columns;
    private final double columnSpacing;
    private final double height;
    private final List<FilledPage> pages = new ArrayList<>();
    private final List<LayoutBlock> finishedColumns = new ArrayList<>();
    private final List<Page.Bookmark> bookmarks = new ArrayList<>();
    private List<LayoutBlock> column = new ArrayList<>();
    private LayoutBlock heading;
    private double used;

    /** The contents of a page, and the bookmarks of its blocks. */
    public record FilledPage(LayoutBlock content, List<Page.Bookmark> bookmarks) {}

    /** Starts a flow whose first page has a heading across all columns. */
    public ColumnFlow(int columns, double columnSpacing, double height, LayoutBlock heading) {
        this.columns = columns;
        this.columnSpacing = columnSpacing;
        this.height = height;
        this.heading = heading;
        used = heading.height();
    }

    public void addAll(List<FlowItem> items) {
        int first = 0;
        for (int i = 0; i < items.size(); i++) {
            if (!items.get(i).keptWithNext() || i + 1 == items.size()) {
                addGroup(items.subList(first, i + 1));
                first = i + 1;
            }
        }
    }

    /** Adds items that belong in one column. They are parted only if they are too tall for an empty column. */
    private void addGroup(List<FlowItem> group) {
        if (tryToPlace(group)) {
            return;
        }
        if (!column.isEmpty()) {
            endColumn();
            if (tryToPlace(group)) {
                return;
            }
        }
        for (FlowItem item : group) {
            if (!column.isEmpty() && used + item.spaceBefore() + item.block().height() > height) {
                endColumn();
            }
            place(item, item.block());
        }
    }

    private boolean tryToPlace(List<FlowItem> group) {
        double needed = group.stream().mapToDouble(item -> item.spaceBefore() + item.block().height()).sum();
        double excess = used + needed - (column.isEmpty() ? group.get(0).spaceBefore() : 0) - height;
        List<LayoutBlock> blocks = new ArrayList<>();
        for (FlowItem item : group) {
            double smaller = item.block().height() - excess;
            boolean worthShrinking = 3 * (height - used) > height || smaller >= SLIGHT_SHRINKING * item.block().height();
            LayoutBlock block = excess > 0 && worthShrinking ? item.shrunk().apply(smaller).orElse(item.block()) : item.block();
            excess -= item.block().height() - block.height();
            blocks.add(block);
        }
        // The tolerance covers rounding in the height of a shrunk block.
        if (excess > 0.5) {
            return false;
        }
        for (int i = 0; i < group.size(); i++) {
            place(group.get(i), blocks.get(i));
        }
        return true;
    }

    private void place(FlowItem item, LayoutBlock block) {
        if (!column.isEmpty() && item.spaceBefore() > 0) {
            column.add(LayoutBlock.space(item.spaceBefore()));
            used += item.spaceBefore();
        }
        column.add(block);
        used += block.height();
        bookmarks.addAll(item.bookmarks());
    }

    private void endColumn() {
        finishedColumns.add(LayoutBlock.stack(column).indented(finishedColumns.size() * columnSpacing));
        column = new ArrayList<>();
        if (finishedColumns.size() == columns) {
            List<LayoutBlock> all = List.copyOf(finishedColumns);
            LayoutBlock body = new LayoutBlock(
                    height - heading.height(), (surface, x, y) -> all.forEach(each -> each.paint(surface, x, y)));
            pages.add(new FilledPage(LayoutBlock.stack(List.of(heading, body)), List.copyOf(bookmarks)));
            finishedColumns.clear();
            bookmarks.clear();
            heading = LayoutBlock.space(0);
        }
        used = heading.height();
    }

    public List<FilledPage> finish() {
        while (!column.isEmpty() || !finishedColumns.isEmpty() || pages.isEmpty()) {
            endColumn();
        }
        return pages;
    }
}
