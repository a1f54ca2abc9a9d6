package boardbench.go.engine;

import boardbench.core.Size;
import boardbench.go.model.Move;
import boardbench.go.model.MoveMark;
import boardbench.i18n.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A move of a game, as the engine judges it.
 *
 * @param number its place in the line, counted from 1
 * @param best the engine's choice instead of it, followed by the expected play. It is empty if that is not known.
 * @param lead Black's lead after the move, in points
 * @param loss the points that the move cost its player. It is never negative, and 0 for the engine's own choice.
 */
public record ReviewedMove(int number, int step, Move played, List<Move> best, double lead, double loss) {
    /** A smaller loss is within the error of a short search. */
    private static final double DOUBTFUL_LOSS = 2;

    private static final double BAD_LOSS = 5;
    private static final double VERY_BAD_LOSS = 12;

    public Optional<Move> bestMove() {
        return best.stream().findFirst();
    }

    /** Returns the mark that the loss deserves. A move that has one is a mistake. */
    public Optional<MoveMark> mark() {
        if (loss < DOUBTFUL_LOSS) {
            return Optional.empty();
        }
        return Optional.of(
                loss < BAD_LOSS ? MoveMark.DOUBTFUL : loss < VERY_BAD_LOSS ? MoveMark.BAD : MoveMark.VERY_BAD);
    }

    /** Returns sentences such as "White 38 at D12 loses 5.2 points. C9 is best." */
    public Message describe(Size size) {
        Message cost = Message.of(
                played.point() == null ? "engine.move.passLoses" : "engine.move.loses",
                played.colour().title(),
                number,
                played.vertex(size),
                String.format(Locale.ROOT, "%.1f", loss));
        return bestMove()
                .map(move -> Message.of(
                        move.point() == null ? "engine.move.passIsBest" : "engine.move.best", cost, move.vertex(size)))
                .orElse(cost);
    }
}
