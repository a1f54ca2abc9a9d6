package boardbench.tromino.view;

import boardbench.draw.AxisLabels;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.BoardSummarizer;
import boardbench.puzzle.Trace;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import java.util.List;

/** Summarizes a tromino board by its tiling, or by the pieces that were placed by hand. */
public final class TrominoSummarizer implements BoardSummarizer<TrominoBoard> {
    @Override
    public Picture thumbnail(TrominoBoard board) {
        TilingViewOptions options =
                TilingViewOptions.of(OptionValues.of(TilingViewOptions.NUMBERS, false), AxisLabels.countingFrom(0));
        if (board.isClassic() && board.placedPieces().isEmpty()) {
            Trace trace = RecursionTrace.of(
                    new LazyTiling(board, List.of(Quadrant.values())), OptionValues.DEFAULTS, options);
            return trace.exportPicture(trace.length());
        }
        if (board.allowsManualTiling()) {
            Trace trace = StoredTilingTrace.ofManualTiling(board, options);
            return trace.exportPicture(trace.length());
        }
        return new HolesPicture(board, null, options);
    }

    @Override
    public Message description(TrominoBoard board) {
        return Message.of("core.size", board.rows(), board.columns());
    }

    @Override
    public boolean isEmpty(TrominoBoard board) {
        // Every size and every hole is a choice of the user's.
        return false;
    }
}
