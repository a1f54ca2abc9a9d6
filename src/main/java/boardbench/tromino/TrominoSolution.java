package boardbench.tromino;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import boardbench.tromino.io.TilingWriter;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.NoTilingReason;
import boardbench.tromino.solve.RectangleTiler;
import boardbench.tromino.solve.Tiling;
import boardbench.tromino.solve.TilingCountsByHole;
import boardbench.tromino.view.HolesPicture;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.StoredTilingTrace;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of a board: its tiling by the recursion or by peeling, or the reason why it has none. */
public final class TrominoSolution implements Solution<TrominoTrace> {
    private final TrominoBoard board;
    private final TrominoFormat format;
    private final Verdict verdict;
    private final @Nullable Tiling tiling;
    private final @Nullable RectangleTiler peeling;
    private @Nullable TilingCountsByHole holeCounts;

    private TrominoSolution(
            TrominoBoard board,
            TrominoFormat format,
            Verdict verdict,
            @Nullable Tiling tiling,
            @Nullable RectangleTiler peeling) {
        this.board = board;
        this.format = format;
        this.verdict = verdict;
        this.tiling = tiling;
        this.peeling = peeling;
    }

    public static TrominoSolution of(TrominoBoard board, TrominoFormat format, TaskMonitor monitor) {
        Message headline = Message.of("tromino.verdict.tiled", board.area() / 3);
        if (board.isClassic()) {
            LazyTiling recursion = new LazyTiling(board, format.order());
            Message detail =
                    Message.of("tromino.verdict.recursion", recursion.root().level());
            return new TrominoSolution(board, format, Verdict.solved(headline, detail), recursion, null);
        }
        NoTilingReason obstacle = NoTilingReason.of(board);
        if (obstacle != null) {
            return new TrominoSolution(
                    board,
                    format,
                    Verdict.impossible(Message.of("tromino.verdict.none"), obstacle.reason(board)),
                    null,
                    null);
        }
        RectangleTiler peeling = RectangleTiler.of(board, monitor).orElse(null);
        return peeling == null
                ? new TrominoSolution(board, format, Verdict.undecided(), null, null)
                : new TrominoSolution(
                        board,
                        format,
                        Verdict.solved(headline, Message.of("tromino.verdict.peeled")),
                        peeling.mosaic(),
                        peeling);
    }

    @Override
    public Verdict verdict() {
        return verdict;
    }

    Optional<Tiling> tiling() {
        return Optional.ofNullable(tiling);
    }

    @Override
    public void write(FieldWriter out) throws IOException {
        if (tiling != null) {
            TilingWriter.write(tiling, format, out);
        }
    }

    @Override
    public TrominoTrace trace(OptionValues view) {
        TilingViewOptions looks = TilingViewOptions.of(view, format.axes(board));
        if (view.is(TilingViewOptions.SHOW, "hand") && board.suitsHands()) {
            return StoredTilingTrace.byHand(board, looks);
        }
        if (view.is(TilingViewOptions.SHOW, "counts") && TilingCountsByHole.suit(board)) {
            return HolesPicture.counts(board, holeCounts(), looks);
        }
        if (tiling instanceof LazyTiling recursion) {
            return RecursionTrace.of(recursion, view, looks);
        }
        return peeling == null ? HolesPicture.untiled(board, verdict, looks) : StoredTilingTrace.peeled(peeling, looks);
    }

    private synchronized TilingCountsByHole holeCounts() {
        if (holeCounts == null) {
            holeCounts = new TilingCountsByHole(board.rows(), board.columns());
        }
        return holeCounts;
    }
}
