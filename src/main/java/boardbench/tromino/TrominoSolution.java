package boardbench.tromino;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import boardbench.tromino.io.TilingWriter;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.RecursiveTiling;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.NoTilingReason;
import boardbench.tromino.solve.RectangleTiler;
import boardbench.tromino.solve.TilingCountsByHole;
import boardbench.tromino.view.HolesPicture;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.StoredTilingTrace;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of solving a board: a tiling from the recursion or from {@link RectangleTiler}, or the reason why none
 * exists.
 */
final class TrominoSolution implements Solution<TrominoTrace> {
    /** Up to this side, the answer comes from the plain {@link RecursiveTiling}, which stores every cell. */
    private static final int MAX_PLAIN_SIDE = 128;

    private final TrominoBoard board;
    private final TrominoFormat format;
    private final Verdict verdict;
    private final @Nullable Tiling tiling;
    private final @Nullable RectangleTiler rectangleTiler;
    private @Nullable TilingCountsByHole holeCounts;

    private TrominoSolution(
            TrominoBoard board,
            TrominoFormat format,
            Verdict verdict,
            @Nullable Tiling tiling,
            @Nullable RectangleTiler rectangleTiler) {
        this.board = board;
        this.format = format;
        this.verdict = verdict;
        this.tiling = tiling;
        this.rectangleTiler = rectangleTiler;
    }

    static TrominoSolution of(TrominoBoard board, TrominoFormat format, TaskMonitor monitor) {
        Message headline = Message.of("tromino.verdict.tiled", board.area() / 3);
        if (board.isClassic()) {
            LazyTiling lazyTiling = new LazyTiling(board, format.order());
            Message detail =
                    Message.of("tromino.verdict.recursion", lazyTiling.root().level());
            return new TrominoSolution(board, format, Verdict.solved(headline, detail), lazyTiling, null);
        }
        NoTilingReason reason = NoTilingReason.of(board);
        if (reason != null) {
            return new TrominoSolution(
                    board,
                    format,
                    Verdict.impossible(Message.of("tromino.verdict.none"), reason.message(board)),
                    null,
                    null);
        }
        RectangleTiler rectangleTiler = RectangleTiler.of(board, monitor).orElse(null);
        if (rectangleTiler == null) {
            return new TrominoSolution(board, format, Verdict.undecided(), null, null);
        }
        Verdict solved = Verdict.solved(headline, Message.of("tromino.verdict.strips"));
        return new TrominoSolution(board, format, solved, rectangleTiler.tiling(), rectangleTiler);
    }

    @Override
    public Verdict verdict() {
        return verdict;
    }

    /** The tiling for the answer, or empty if the board was not tiled. */
    Optional<Tiling> tiling() {
        if (board.isClassic() && board.rows() <= MAX_PLAIN_SIDE) {
            return Optional.of(new RecursiveTiling(board, format.order()));
        }
        return Optional.ofNullable(tiling);
    }

    @Override
    public void write(FieldWriter out) throws IOException {
        Optional<Tiling> answer = tiling();
        if (answer.isPresent()) {
            TilingWriter.write(answer.get(), format, out);
        }
    }

    @Override
    public TrominoTrace trace(OptionValues view) {
        TilingViewOptions options = TilingViewOptions.of(view, format.axes(board));
        if (view.is(TilingViewOptions.SHOW, TilingViewOptions.Show.HAND)) {
            return board.allowsManualTiling()
                    ? StoredTilingTrace.ofManualTiling(board, options)
                    : HolesPicture.tooLargeForHand(board, options);
        }
        if (view.is(TilingViewOptions.SHOW, TilingViewOptions.Show.COUNTS) && TilingCountsByHole.canCount(board)) {
            return HolesPicture.counts(board, holeCounts(), options);
        }
        if (tiling instanceof LazyTiling lazyTiling) {
            return RecursionTrace.of(lazyTiling, view, options);
        }
        return rectangleTiler == null
                ? HolesPicture.untiled(board, verdict, options)
                : StoredTilingTrace.ofRectangle(rectangleTiler, options);
    }

    private synchronized TilingCountsByHole holeCounts() {
        if (holeCounts == null) {
            holeCounts = new TilingCountsByHole(board.rows(), board.columns());
        }
        return holeCounts;
    }
}
