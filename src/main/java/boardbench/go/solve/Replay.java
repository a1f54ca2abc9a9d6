package boardbench.go.solve;

import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a line by the rules and records its illegal moves. A snapshot is kept at regular intervals, so the position at
 * any step can be rebuilt quickly.
 */
public final class Replay {
    private static final int SNAPSHOT_INTERVAL = 256;

    private final GameLine line;
    private final List<Position> snapshots = new ArrayList<>();
    private final List<IllegalMove> illegalMoves = new ArrayList<>();
    private final Position finalPosition;

    /** A move, counted from 1, and the rule that it breaks. */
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
            // KO says that the move is meant although it is illegal.
            if (move != null && !node.has("KO") && (violation != null || move.colour() == previousColour)) {
                illegalMoves.add(new IllegalMove(
                        line.movesPlayed(step), violation == null ? RuleViolation.SAME_COLOUR : violation));
            }
            if (move != null) {
                previousColour = move.colour();
            } else if (node.has("AB") || node.has("AW") || node.has("PL")) {
                // After a setup, either colour may play.
                previousColour = null;
            }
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

    /** Returns the position after a step, or the empty board for step -1. The caller may modify the result. */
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
