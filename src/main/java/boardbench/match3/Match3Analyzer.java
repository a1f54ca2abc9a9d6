package boardbench.match3;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Swap;
import boardbench.option.Option;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyzer;
import java.util.List;
import java.util.Optional;

/** Lists the matches on a board and the possible swaps, best first, and on request rates the board as a level. */
final class Match3Analyzer implements Analyzer<Match3Board> {
    private static final int MAX_LISTED = 10;

    @Override
    public List<Option<?>> options() {
        return PlaytestReport.OPTIONS;
    }

    @Override
    public Analysis analyze(Match3Board board, Request request, TaskMonitor monitor) throws BadInputException {
        Elimination elimination = new Elimination(board);
        List<Match> matches = Match.findAll(elimination, Integer.MAX_VALUE);
        Optional<List<Swap>> swaps = Swap.canRank(board) ? Swap.ranked(board, monitor) : Optional.empty();
        Analysis analysis = new Analysis()
                .with("rows", board.rows())
                .with("columns", board.columns())
                .with("cleared", elimination.clearedCount())
                .with(
                        "matches",
                        matches.stream()
                                .map(match -> new Analysis()
                                        .with("colour", match.colour())
                                        .with("cells", match.cells())
                                        .with("shape", match.shape().id()))
                                .toList())
                .with(
                        "swaps",
                        swaps.map(all -> all.stream()
                                        .map(swap -> new Analysis()
                                                .with("from", swap.from())
                                                .with("to", swap.to())
                                                .with("cleared", swap.clearedCount())
                                                .with("crates", swap.crates())
                                                .with("jelly", swap.jelly()))
                                        .toList())
                                .orElse(null))
                .addLine("match3.report", board.rows(), board.columns(), matches.size(), elimination.clearedCount());
        AxisLabels axes = AxisLabels.countingFrom(1);
        matches.stream()
                .limit(MAX_LISTED)
                .forEach(match -> analysis.addLine(
                        "match3.report.match",
                        match.title(),
                        match.colour(),
                        axes.name(match.cells().get(0))));
        boolean hasSwap = swaps.map(all -> !all.isEmpty()).orElseGet(() -> Swap.exists(board));
        if (!hasSwap) {
            analysis.addLine(Message.of("match3.dead"));
        } else if (swaps.isPresent()) {
            analysis.addLine(Message.of("match3.report.swaps", swaps.get().size()));
        } else {
            analysis.addLine(Message.of("match3.alive"));
        }
        swaps.orElse(List.of()).stream()
                .limit(MAX_LISTED)
                .forEach(swap -> analysis.addLine(
                        swap.crates() + swap.jelly() == 0 ? "match3.report.swap" : "match3.report.layers",
                        axes.name(swap.from()),
                        axes.name(swap.to()),
                        swap.clearedCount(),
                        swap.crates(),
                        swap.jelly()));
        PlaytestReport.addTo(analysis, board, request.optionValues(), monitor);
        return analysis;
    }
}
