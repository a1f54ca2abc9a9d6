package boardbench.match3;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.draw.Axes;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Option;
import java.util.List;
import java.util.Optional;

/** Lists a board's matches, and its swaps from the best down. */
final class TilesAnalyst implements Analyst<Tiles> {
    private static final int MOST_TOLD = 10;

    @Override
    public List<Option> options() {
        return List.of();
    }

    @Override
    public Analysis analyze(Tiles tiles, Question<Tiles> question, Budget budget) {
        Elimination elimination = new Elimination(tiles);
        List<Match> matches = Match.all(elimination, Integer.MAX_VALUE);
        Optional<List<Swap>> swaps = Swap.canRank(tiles) ? Swap.ranked(tiles, budget) : Optional.empty();
        Analysis analysis = new Analysis()
                .with("rows", tiles.rows())
                .with("columns", tiles.columns())
                .with("cleared", elimination.cleared())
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
                                                .with("cleared", swap.cleared()))
                                        .toList())
                                .orElse(null))
                .saying("match3.report", tiles.rows(), tiles.columns(), matches.size(), elimination.cleared());
        Axes axes = Axes.countingFrom(1);
        matches.stream()
                .limit(MOST_TOLD)
                .forEach(match -> analysis.saying(
                        "match3.report.match",
                        match.title(),
                        match.colour(),
                        axes.name(match.cells().get(0))));
        boolean alive = swaps.map(all -> !all.isEmpty()).orElseGet(() -> Swap.exists(tiles));
        analysis.saying(
                !alive
                        ? Message.of("match3.dead")
                        : swaps.map(all -> Message.of("match3.report.swaps", all.size()))
                                .orElse(Message.of("match3.alive")));
        swaps.orElse(List.of()).stream()
                .limit(MOST_TOLD)
                .forEach(swap -> analysis.saying(
                        "match3.report.swap", axes.name(swap.from()), axes.name(swap.to()), swap.cleared()));
        return analysis;
    }
}
