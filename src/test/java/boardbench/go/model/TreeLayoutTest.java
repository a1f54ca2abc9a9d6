package boardbench.go.model;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.go.TestGames;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TreeLayoutTest {
    @Test
    void everyNodeHasItsOwnCellAndItsPathLeadsToIt() throws BadInputException {
        Random random = new Random(18);
        for (int round = 0; round < 100; round++) {
            Game game = TestGames.game("(;" + randomTree(random, 5) + ")");
            GameLine line = game.mainLine();
            for (int jump = 0; jump < 3; jump++) {
                TreeLayout layout = TreeLayout.of(line, 0, 0, 5);
                assertThat(layout.nodes()).hasSize(game.root().subtreeSize());
                checkPaths(layout, game);
                line = GameLine.of(
                        game,
                        layout.pathThrough(
                                layout.nodes().get(random.nextInt(layout.nodes().size()))));
            }
        }
    }

    @Test
    void aWideTreeIsFoldedAroundTheCurrentNode() throws BadInputException {
        Game game = TestGames.game("(;" + "(;B[aa]".repeat(250) + (")" + "(;B[bb])".repeat(80)).repeat(250) + ")");
        GameLine line = GameLine.of(game, VariationPath.MAIN.with(100, 70));
        TreeLayout layout = TreeLayout.of(line, 100, 95, 105);
        assertThat(layout.nodes()).hasSizeLessThan(100);
        assertThat(layout.at(new Cell(layout.currentRow(), 100)).map(TreeLayout.PlacedNode::node))
                .contains(line.node(100));
        assertThat(layout.at(new Cell(0, 97)).map(TreeLayout.PlacedNode::hidesChildren))
                .contains(true);
        checkPaths(layout, game);
    }

    private static void checkPaths(TreeLayout layout, Game game) {
        for (TreeLayout.PlacedNode placed : layout.nodes()) {
            assertThat(layout.at(new Cell(placed.row(), placed.column()))).containsSame(placed);
            assertThat(GameLine.of(game, layout.pathThrough(placed)).node(placed.column()))
                    .isSameAs(placed.node());
        }
    }

    private static String randomTree(Random random, int depth) {
        StringBuilder sgf = new StringBuilder();
        for (int child = depth == 0 ? 0 : random.nextInt(3); child > 0; child--) {
            sgf.append('(')
                    .append(";B[aa]".repeat(1 + random.nextInt(3)))
                    .append(randomTree(random, depth - 1))
                    .append(')');
        }
        return sgf.toString();
    }
}
