package boardbench.puzzle.code;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallTreeLayoutTest {
    /** A call with {@code branches} children down to {@code remaining} levels. The stack runs through the last children. */
    private record Call(int branches, int remaining, boolean isOnStack) implements CallNode {
        @Override
        public String label() {
            return "1";
        }

        @Override
        public List<CallNode> children() {
            return IntStream.range(0, remaining > 1 ? branches : 0)
                    .<CallNode>mapToObj(i -> new Call(branches, remaining - 1, isOnStack && i == branches - 1))
                    .toList();
        }

        @Override
        public OptionalInt colour(Pen pen) {
            return OptionalInt.empty();
        }

        @Override
        public int step() {
            return 0;
        }

        @Override
        public List<Cell> cells() {
            return List.of();
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 1, 1", "4, 3, 2", "4, 4, 2", "4, 6, 4", "4, 14, 8", "2, 9, 3", "7, 3, 2"})
    void theWholeStackIsShownAndNoNodesOverlap(int branches, int levels, int labelLength) {
        for (CallTreeLayout layout : List.of(
                CallTreeLayout.low(levels, labelLength, 400),
                CallTreeLayout.tall(levels, labelLength, 350, 560),
                CallTreeLayout.tall(levels, labelLength, 160, 560))) {
            List<CallTreeLayout.Node> nodes = layout.nodes(new Call(branches, levels, true));
            assertThat(nodes).filteredOn(node -> node.call().isOnStack()).hasSize(levels);
            List<Rectangle2D> boxes = nodes.stream()
                    .<Rectangle2D>map(node -> new Rectangle2D.Double(
                            node.x() - node.width() / 2, node.y() - node.height() / 2, node.width(), node.height()))
                    .toList();
            assertThat(boxes)
                    .allMatch(new Rectangle2D.Double(0, 0, layout.width(), layout.height())::contains)
                    .allMatch(box -> boxes.stream().filter(box::intersects).count() == 1);
        }
    }
}
