package boardbench.go.engine;

import boardbench.core.Size;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.model.RuleSet;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A position in the form that engines accept: some stones, followed by legal moves in which the players alternate.
 *
 * @param komi the record's komi, plus what the engine cannot see: handicap points, and prisoners from before the moves
 * @param player who is to move
 */
public record EnginePosition(
        Size size, RuleSet rules, double komi, List<Move> stones, List<Move> moves, StoneColour player) {
    /** Earlier moves are given as stones, which bounds the size of a request. */
    private static final int MAX_MOVES = 500;

    /** Describes the position after a step. Throws if the record's komi is not understood. */
    public static EnginePosition of(Replay replay, int step) throws EngineException {
        GameLine line = replay.line();
        GameInfo info = line.game().info();
        double komi = info.komiForCounting()
                .orElseThrow(() -> new EngineException("go.score.unclearKomi", info.komiText()))
                .doubleValue();
        StoneColour player = playerToMove(line, step);
        Set<Integer> illegal =
                replay.illegalMoves().stream().map(Replay.IllegalMove::move).collect(Collectors.toSet());
        Deque<Move> moves = new ArrayDeque<>();
        int base = step;
        for (; base > 0 && moves.size() < MAX_MOVES && !line.node(base).hasSetup(); base--) {
            Move move = line.node(base).move();
            if (move != null) {
                if (move.colour()
                                == (moves.isEmpty() ? player : moves.getFirst().colour())
                        || illegal.contains(line.movesPlayed(base))) {
                    break;
                }
                moves.addFirst(move);
            }
        }
        Position start = replay.positionAfter(base);
        List<Move> stones = start.points().stream()
                .flatMap(point -> Stream.ofNullable(start.at(point)).map(colour -> new Move(colour, point)))
                .toList();
        RuleSet rules = RuleSet.of(info);
        komi += rules.countsArea()
                ? rules.handicapPoints(info, StoneColour.WHITE) - rules.handicapPoints(info, StoneColour.BLACK)
                : start.captures(StoneColour.WHITE) - start.captures(StoneColour.BLACK);
        return new EnginePosition(line.game().size(), rules, komi, stones, List.copyOf(moves), player);
    }

    /** Returns who is to move after a step. The record's next move decides, even if it is out of turn. */
    static StoneColour playerToMove(GameLine line, int step) {
        Move next = step < line.length() ? line.node(step + 1).move() : null;
        return next == null ? line.playerAfter(step) : next.colour();
    }

    StoneColour firstPlayer() {
        return moves.isEmpty() ? player : moves.get(0).colour();
    }
}
