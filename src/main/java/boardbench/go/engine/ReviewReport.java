package boardbench.go.engine;

import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.RuleSet;
import boardbench.go.model.StoneColour;
import boardbench.puzzle.Analysis;
import java.util.List;

/** Describes a review for the command line. */
public final class ReviewReport {
    private ReviewReport() {}

    /** Returns every move as facts, and the largest mistakes as lines. {@code number} counts the games of a file from 1. */
    public static Analysis of(Review review, int number) {
        Game game = review.line().game();
        List<ReviewedMove> moves = review.moves();
        List<ReviewedMove> mistakes = review.mistakes(Review.MISTAKES_PER_PLAYER);
        Analysis report = new Analysis()
                .with("game", number)
                .with("visits", review.visits())
                .with(
                        "moves",
                        moves.stream().map(move -> facts(move, game.size())).toList())
                .with("mistakes", mistakes.stream().map(ReviewedMove::number).toList());
        game.info().players().ifPresent(report::addLine);
        report.addLine(
                "engine.report.heading",
                moves.size(),
                review.visits(),
                RuleSet.of(game.info()).title(),
                game.info().komiForCounting().orElseThrow().toPlainString());
        mistakes.forEach(mistake -> report.addLine(mistake.describe(game.size())));
        if (!moves.isEmpty()) {
            if (mistakes.isEmpty()) {
                report.addLine("engine.report.noMistakes");
            }
            double lead = moves.get(moves.size() - 1).lead();
            report.addLine(
                    "engine.report.lead",
                    (lead < 0 ? StoneColour.WHITE : StoneColour.BLACK).title(),
                    Double.toString(rounded(Math.abs(lead))));
        }
        return report;
    }

    private static Analysis facts(ReviewedMove move, Size size) {
        return new Analysis()
                .with("number", move.number())
                .with("colour", move.played().colour().letter())
                .with("played", move.played().vertex(size))
                .with("best", move.bestMove().map(best -> best.vertex(size)).orElse(null))
                .with("lead", rounded(move.lead()))
                .with("loss", rounded(move.loss()));
    }

    private static double rounded(double points) {
        return Math.round(10 * points) / 10.0;
    }
}
