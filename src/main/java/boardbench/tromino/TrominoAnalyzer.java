package boardbench.tromino;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyzer;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.NoTilingReason;
import boardbench.tromino.solve.TilingCounter;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Reports whether a board can be tiled, and in how many ways. */
final class TrominoAnalyzer implements Analyzer<TrominoBoard> {
    private static final Option<Boolean> COUNT = Option.flag("count", "tromino.option.count", false);

    @Override
    public List<Option<?>> options() {
        return List.of(COUNT);
    }

    @Override
    public Analysis analyze(TrominoBoard board, Request request, TaskMonitor monitor) {
        NoTilingReason reason = NoTilingReason.of(board);
        Analysis analysis = new Analysis()
                .with("rows", board.rows())
                .with("columns", board.columns())
                .with("tileable", reason == null);
        if (reason == null) {
            analysis.addLine("tromino.report.tileable", board.rows(), board.columns(), board.area() / 3);
        } else {
            analysis.with("reason", reason.message(board))
                    .addLine("tromino.report.none", board.rows(), board.columns(), reason.message(board));
        }
        if (request.optionValues().get(COUNT)) {
            Optional<BigInteger> count = TilingCounter.count(board, monitor);
            analysis.with("tilings", count.map(BigInteger::toString).orElse(null))
                    .addLine(describe(board, count));
        }
        return analysis;
    }

    private static Message describe(TrominoBoard board, Optional<BigInteger> count) {
        return count.map(tilings -> Message.of("tromino.report.count", tilings))
                .orElse(Message.of(
                        TilingCounter.canCount(board) ? "puzzle.uncounted" : "tromino.report.tooWide",
                        TilingCounter.MAX_WIDTH));
    }
}
