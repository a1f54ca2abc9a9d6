package boardbench.export;

import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Arranges any number of boxes on a page, in the rows and columns that suit their contents. */
final class PageGrids {
    private static final int MAX_COLUMNS = 5;

    private PageGrids() {}

    /** The grid of at least {@code count} boxes that has the highest score. Of equal ones, it has the fewest columns. */
    static PageGrid best(int count, double areaWidth, double areaHeight, ToDoubleFunction<PageGrid> score) {
        return IntStream.rangeClosed(1, Math.min(count, MAX_COLUMNS))
                .mapToObj(columns -> PageGrid.of((count + columns - 1) / columns, columns, areaWidth, areaHeight))
                .max(Comparator.comparingDouble(score))
                .orElseThrow();
    }

    /** Puts {@code perPage} blocks on each page, which may leave boxes empty, and repeats the heading. */
    static List<LayoutBlock> paginate(PageGrid grid, int perPage, LayoutBlock heading, List<LayoutBlock> contents) {
        List<LayoutBlock> pages = new ArrayList<>();
        for (int first = 0; first < contents.size(); first += perPage) {
            List<LayoutBlock> onPage = contents.subList(first, Math.min(contents.size(), first + perPage));
            pages.add(LayoutBlock.stack(List.of(heading, grid.fillPage(onPage))));
        }
        return pages;
    }
}
