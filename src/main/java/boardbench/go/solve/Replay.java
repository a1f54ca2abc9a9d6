package boardbench.go.solve;

import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line played out once: its faulty moves, and the position at any step from a copy that is kept every so often. */
public final class Replay {
    private static final int SNAPSHOT_INTERVAL = 256;

    private final GameLine line;
    private final List<Position> snapshots = new ArrayList<>();
    private final List<IllegalMove> illegalMoves = new ArrayList<>();
    private final Position finalPosition;

    /** A fault in a move, counted from 1. */
    public record IllegalMove(int move, RuleViolation violation) {
        public Message describe(GameLine line) {
            return Message.of(
                    "go.slip", line.move(move).colour().title(), line.printedNumber(move), violation.reason());
        }
    }

    public Replay(GameLine line) {
        this.line = line;
        Position position = new Position(line.game().size());
        StoneColour previousColour = null;
        for (int step = 0; step <= line.length(); step++) {
            GameNode node = line.node(step);
            Move move = node.move();
            RuleViolation violation = apply(node, position);
            if (move != null && (violation != null || move.colour() == previousColour)) {
                illegalMoves.add(new IllegalMove(
                        line.movesPlayed(step), violation == null ? RuleViolation.SAME_COLOUR : violation));
            }
            previousColour = move != null
                    ? move.colour()
                    : node.has("AB") || node.has("AW") || node.has("PL") ? null : previousColour;
            if (step % SNAPSHOT_INTERVAL == 0) {
                snapshots.add(position.copy());
            }
        }
        finalPosition = position;
    }

    private static @Nullable RuleViolation apply(GameNode node, Position position) {
        position.setUp(node);
        Move move = node.move();
        return move == null ? null : position.play(move);
    }

    public GameLine line() {
        return line;
    }

    public List<IllegalMove> illegalMoves() {
        return illegalMoves;
    }

    /** The position after a step, or for -1 the empty board, which the caller may change. */
    public Position positionAfter(int step) {
        if (step < 0) {
            return new Position(line.game().size());
        }
        if (step == line.length()) {
            return finalPosition.copy();
        }
        Position position = snapshots.get(step / SNAPSHOT_INTERVAL).copy();
        for (int next = step / SNAPSHOT_INTERVAL * SNAPSHOT_INTERVAL + 1; next <= step; next++) {
            apply(line.node(next), position);
        }
        return position;
    }
}
