package boardbench.tromino;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Option;
import boardbench.tromino.solve.Obstacle;
import boardbench.tromino.solve.Tilings;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Says whether a board can be tiled, and in how many ways. */
final class FloorAnalyst implements Analyst<Floor> {
    private static final Option.Flag COUNT = new Option.Flag("tromino.option.count", false);

    @Override
    public List<Option> options() {
        return List.of(COUNT);
    }

    @Override
    public Analysis analyze(Floor floor, Question<Floor> question, Budget budget) {
        Obstacle obstacle = Obstacle.of(floor);
        Analysis analysis = new Analysis()
                .with("rows", floor.rows())
                .with("columns", floor.columns())
                .with("tileable", obstacle == null);
        if (obstacle == null) {
            analysis.saying("tromino.report.tileable", floor.rows(), floor.columns(), floor.area() / 3);
        } else {
            analysis.with("reason", obstacle.reason(floor))
                    .saying("tromino.report.none", floor.rows(), floor.columns(), obstacle.reason(floor));
        }
        if (question.choices().isOn(COUNT)) {
            Optional<BigInteger> count = Tilings.count(floor, budget);
            analysis.with("tilings", count.map(BigInteger::toString).orElse(null))
                    .saying(describe(floor, count));
        }
        return analysis;
    }

    private static Message describe(Floor floor, Optional<BigInteger> count) {
        return count.map(tilings -> Message.of("tromino.report.count", tilings))
                .orElse(Message.of(
                        Tilings.canCount(floor) ? "puzzle.uncounted" : "tromino.report.tooWide", Tilings.WIDEST));
    }
}
