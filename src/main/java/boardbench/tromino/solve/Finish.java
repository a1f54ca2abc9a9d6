package boardbench.tromino.solve;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.puzzle.Verdict;
import boardbench.tromino.Floor;
import boardbench.tromino.Mosaic;
import boardbench.tromino.Piece;
import java.util.List;

/**
 * Whether the pieces laid by hand can be completed to a tiling.
 *
 * @param pieces those that complete it, the most forced first
 */
public record Finish(Verdict verdict, List<Piece> pieces) {
    public static Finish of(Floor floor, Budget budget) {
        Obstacle obstacle = Obstacle.of(floor);
        if (obstacle != null) {
            return stuck(obstacle.reason(floor));
        }
        Mosaic laid = Mosaic.laidOn(floor);
        List<Cell> pocket = Pockets.smallest(laid);
        if (!pocket.isEmpty()) {
            return stuck(Message.of("tromino.hand.pocket", pocket.size()));
        }
        CoverSearch search = new CoverSearch(laid);
        return switch (search.run(budget)) {
            case IMPOSSIBLE -> stuck(Message.of("tromino.hand.searched"));
            case UNDECIDED -> new Finish(Verdict.undecided(), List.of());
            case SOLVED -> {
                List<Piece> rest = search.pieces();
                Message headline = Message.of(rest.isEmpty() ? "tromino.hand.done" : "tromino.hand.open");
                yield new Finish(
                        Verdict.solved(headline, Message.of("tromino.hand.count", laid.pieces(), rest.size())), rest);
            }
        };
    }

    private static Finish stuck(Message reason) {
        return new Finish(Verdict.impossible(Message.of("tromino.hand.stuck"), reason), List.of());
    }
}
