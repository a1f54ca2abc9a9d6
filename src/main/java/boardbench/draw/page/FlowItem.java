package boardbench.draw.page;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A block in a {@link ColumnFlow}.
 *
 * @param spaceBefore the space above the block, which is dropped at the top of a column
 * @param keptWithNext whether the block must share a column with the next one
 * @param shrunk makes the block at a smaller height, or gives nothing if it cannot be that small
 * @param pageCue makes what stands above the block if it is the first on a page, to say what it continues
 */
public record FlowItem(
        LayoutBlock block,
        double spaceBefore,
        boolean keptWithNext,
        DoubleFunction<Optional<LayoutBlock>> shrunk,
        List<Page.Bookmark> bookmarks,
        Supplier<Optional<LayoutBlock>> pageCue) {
    public static FlowItem of(LayoutBlock block, double spaceBefore, boolean keptWithNext) {
        return new FlowItem(block, spaceBefore, keptWithNext, height -> Optional.empty(), List.of(), Optional::empty);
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
        return new FlowItem(block, spaceBefore, keptWithNext, shrunk, List.of(bookmark), pageCue);
    }

    public FlowItem withSpaceBefore(double space) {
        return new FlowItem(block, space, keptWithNext, shrunk, bookmarks, pageCue);
    }

    public FlowItem withKeptWithNext() {
        return new FlowItem(block, spaceBefore, true, shrunk, bookmarks, pageCue);
    }

    public FlowItem withPageCue(Supplier<Optional<LayoutBlock>> cue) {
        return new FlowItem(block, spaceBefore, keptWithNext, shrunk, bookmarks, cue);
    }
}
