package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;

/**
 * Whether the pieces placed by hand can be completed to a tiling.
 *
 * @param remainingPieces the pieces that complete the tiling, with the most constrained first
 */
public record PartialTilingResult(Verdict verdict, List<Piece> remainingPieces) {
    public static PartialTilingResult of(TrominoBoard board, TaskMonitor monitor) {
        NoTilingReason reason = NoTilingReason.of(board);
        if (reason != null) {
            return impossible(reason.message(board));
        }
        StoredTiling placed = StoredTiling.ofPlacedPieces(board);
        List<Cell> sealedRegion = SealedRegions.smallest(placed);
        if (!sealedRegion.isEmpty()) {
            return impossible(Message.of("tromino.hand.sealedRegion", sealedRegion.size()));
        }
        CoverSearch search = new CoverSearch(placed);
        return switch (search.run(monitor)) {
            case IMPOSSIBLE -> impossible(Message.of("tromino.hand.searched"));
            case UNDECIDED -> new PartialTilingResult(Verdict.undecided(), List.of());
            case SOLVED -> {
                List<Piece> remaining = search.pieces();
                Message headline = Message.of(remaining.isEmpty() ? "tromino.hand.done" : "tromino.hand.open");
                yield new PartialTilingResult(
                        Verdict.solved(
                                headline, Message.of("tromino.hand.count", placed.pieceCount(), remaining.size())),
                        remaining);
            }
        };
    }

    private static PartialTilingResult impossible(Message reason) {
        return new PartialTilingResult(Verdict.impossible(Message.of("tromino.hand.stuck"), reason), List.of());
    }
}
