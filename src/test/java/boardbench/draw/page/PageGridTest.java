package boardbench.draw.page;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.draw.RecordingSurface;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageGridTest {
    private final List<String> painted = new ArrayList<>();

    private LayoutBlock block(String name, int height) {
        return new LayoutBlock(height, (surface, x, y) -> painted.add(name + "@" + (int) x + "," + (int) y));
    }

    private List<String> paint(List<LayoutBlock> pages) {
        return pages.stream()
                .map(page -> {
                    painted.clear();
                    page.paint(new RecordingSurface(), 0, 0);
                    return String.join(" ", painted);
                })
                .toList();
    }

    @Test
    void fixedBoxesKeepTheirPlacesAndRepeatTheHeading() {
        List<LayoutBlock> blocks =
                Stream.of("a", "b", "c", "d").map(name -> block(name, 5)).toList();
        assertThat(paint(new PageGrid(2, 2, 78, 28).paginate(block("title", 10), blocks, 3)))
                .containsExactly("title@0,0 a@0,10 b@100,10 c@0,60", "title@0,0 d@0,10");
    }

    @Test
    void linesThatDoNotFitContinueInTheirColumn() {
        PageGrid.Box plain = new PageGrid.Box(block("a", 40), List.of(), block("more a", 5));
        PageGrid.Box wordy =
                new PageGrid.Box(block("b", 40), List.of(block("1", 30), block("2", 30)), block("more", 5));
        assertThat(paint(new PageGrid(2, 2, 78, 28).flow(block("title", 10), List.of(plain, wordy, plain), 3, 100)))
                .containsExactly("title@0,0 a@0,10 b@100,10 1@100,50", "more@100,0 2@100,5 a@0,38");
    }
}
