package boardbench.draw.page;

import java.util.ArrayList;
import java.util.List;

/**
 * Flows blocks down columns, and on from page to page. A picture that does not fit is shrunk if it loses little size, or
 * if a third of the column would otherwise stay empty. If it still does not fit, the spaces in the column grow.
 */
public final class ColumnFlow {
    private static final double SLIGHT_SHRINKING = 0.9;

    /** A column should be filled to this fraction of the page, which is a little over two thirds. */
    private static final double MIN_FILL = 0.68;

    /** The fraction of the page by which the spaces of a column may grow to reach {@link #MIN_FILL}. */
    private static final double MAX_STRETCH = 0.12;

    private final int columns;
    private final double columnSpacing;
    private final double height;
    private final List<FilledPage> pages = new ArrayList<>();
    private final List<LayoutBlock> finishedColumns = new ArrayList<>();
    private final List<Page.Bookmark> bookmarks = new ArrayList<>();
    private List<LayoutBlock> column = new ArrayList<>();
    private final List<Integer> spaceIndices = new ArrayList<>();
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

    /** Adds items that belong in one column. They are split only if they are too tall for an empty column. */
    private void addGroup(List<FlowItem> group) {
        if (tryToPlace(group)) {
            return;
        }
        // Rather than leave much of the column empty, separate a picture from the last lines of its group.
        for (int count = group.size() - 1; count > 1 && used < MIN_FILL * height; count--) {
            if (tryToPlace(group.subList(0, count))) {
                addGroup(group.subList(count, group.size()));
                return;
            }
        }
        if (!column.isEmpty()) {
            stretchColumn();
            startColumnFor(group.get(0));
            if (tryToPlace(group)) {
                return;
            }
        }
        for (FlowItem item : group) {
            if (!column.isEmpty() && used + item.spaceBefore() + item.block().height() > height) {
                startColumnFor(item);
            }
            place(item, item.block());
        }
    }

    private boolean tryToPlace(List<FlowItem> group) {
        double needed = group.stream()
                .mapToDouble(item -> item.spaceBefore() + item.block().height())
                .sum();
        double excess = used + needed - (column.isEmpty() ? group.get(0).spaceBefore() : 0) - height;
        List<LayoutBlock> blocks = new ArrayList<>();
        for (FlowItem item : group) {
            double smaller = item.block().height() - excess;
            boolean worthShrinking = used < MIN_FILL * height
                    || smaller >= SLIGHT_SHRINKING * item.block().height();
            LayoutBlock block =
                    excess > 0 && worthShrinking ? item.shrunk().apply(smaller).orElse(item.block()) : item.block();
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
            spaceIndices.add(column.size());
            column.add(LayoutBlock.space(item.spaceBefore()));
            used += item.spaceBefore();
        }
        column.add(block);
        used += block.height();
        bookmarks.addAll(item.bookmarks());
    }

    private void stretchColumn() {
        double missing = MIN_FILL * height - used;
        if (missing > 0 && missing < MAX_STRETCH * height) {
            spaceIndices.forEach(
                    i -> column.set(i, LayoutBlock.space(column.get(i).height() + missing / spaceIndices.size())));
        }
    }

    private void startColumnFor(FlowItem next) {
        endColumn();
        if (finishedColumns.isEmpty()) {
            next.pageCue()
                    .get()
                    .filter(cue ->
                            cue.height() + next.spaceBefore() + next.block().height() <= height)
                    .ifPresent(cue -> place(FlowItem.of(cue, 0, true), cue));
        }
    }

    private void endColumn() {
        spaceIndices.clear();
        finishedColumns.add(LayoutBlock.stack(column).indented(finishedColumns.size() * columnSpacing));
        column = new ArrayList<>();
        if (finishedColumns.size() == columns) {
            LayoutBlock body = LayoutBlock.overlay(List.copyOf(finishedColumns));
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
