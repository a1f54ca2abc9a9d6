package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;

/**
 * Whether the pieces laid by hand can be completed to a tiling.
 *
 * @param pieces those that complete it, the most forced first
 */
public record PartialTilingResult(Verdict verdict, List<Piece> pieces) {
    public static PartialTilingResult of(TrominoBoard board, TaskMonitor monitor) {
        NoTilingReason obstacle = NoTilingReason.of(board);
        if (obstacle != null) {
            return stuck(obstacle.reason(board));
        }
        StoredTiling laid = StoredTiling.laidOn(board);
        List<Cell> pocket = SealedRegions.smallest(laid);
        if (!pocket.isEmpty()) {
            return stuck(Message.of("tromino.hand.pocket", pocket.size()));
        }
        CoverSearch search = new CoverSearch(laid);
        return switch (search.run(monitor)) {
            case IMPOSSIBLE -> stuck(Message.of("tromino.hand.searched"));
            case UNDECIDED -> new PartialTilingResult(Verdict.undecided(), List.of());
            case SOLVED -> {
                List<Piece> rest = search.pieces();
                Message headline = Message.of(rest.isEmpty() ? "tromino.hand.done" : "tromino.hand.open");
                yield new PartialTilingResult(
                        Verdict.solved(headline, Message.of("tromino.hand.count", laid.pieces(), rest.size())), rest);
            }
        };
    }

    private static PartialTilingResult stuck(Message reason) {
        return new PartialTilingResult(Verdict.impossible(Message.of("tromino.hand.stuck"), reason), List.of());
    }
}
