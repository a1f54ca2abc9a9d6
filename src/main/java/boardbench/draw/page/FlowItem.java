package boardbench.draw.page;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * A block in a {@link ColumnFlow}.
 *
 * @param spaceBefore the space above the block, which is dropped at the top of a column
 * @param keptWithNext whether the block must share a column with the next one
 * @param shrunk makes the block at a smaller height, or gives nothing if it cannot be that small
 */
public record FlowItem(
        LayoutBlock block,
        double spaceBefore,
        boolean keptWithNext,
        DoubleFunction<Optional<LayoutBlock>> shrunk,
        List<Page.Bookmark> bookmarks) {
    public static FlowItem of(LayoutBlock block, double spaceBefore, boolean keptWithNext) {
        return new FlowItem(block, spaceBefore, keptWithNext, height -> Optional.empty(), List.of());
    }

    /** Returns the lines of a paragraph, grouped so that neither the first nor the last stands alone in a column. */
    public static List<FlowItem> paragraph(List<LayoutBlock> lines, double spaceBefore) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> of(
                        lines.get(i),
                        i == 0 ? spaceBefore : 0,
                        i + 1 < lines.size() && (i == 0 || i + 2 == lines.size())))
                .toList();
    }

    public FlowItem withBookmark(Page.Bookmark bookmark) {
        return new FlowItem(block, spaceBefore, keptWithNext, shrunk, List.of(bookmark));
    }
}
