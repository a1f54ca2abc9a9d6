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
    private static final int EVERY = 256;

    private final GameLine line;
    private final List<Position> copies = new ArrayList<>();
    private final List<IllegalMove> illegalMoves = new ArrayList<>();
    private final Position end;

    /** A fault in a move, counted from 1. */
    public record IllegalMove(int move, RuleViolation fault) {
        public Message describe(GameLine line) {
            return Message.of("go.slip", line.move(move).stone().title(), line.number(move), fault.reason());
        }
    }

    public Replay(GameLine line) {
        this.line = line;
        Position position = new Position(line.game().size());
        StoneColour last = null;
        for (int step = 0; step <= line.length(); step++) {
            GameNode node = line.node(step);
            Move move = node.move();
            RuleViolation fault = apply(node, position);
            if (move != null && (fault != null || move.stone() == last)) {
                illegalMoves.add(new IllegalMove(line.played(step), fault == null ? RuleViolation.SAME_COLOUR : fault));
            }
            last = move != null ? move.stone() : node.has("AB") || node.has("AW") || node.has("PL") ? null : last;
            if (step % EVERY == 0) {
                copies.add(position.copy());
            }
        }
        end = position;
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
    public Position after(int step) {
        if (step < 0) {
            return new Position(line.game().size());
        }
        if (step == line.length()) {
            return end.copy();
        }
        Position position = copies.get(step / EVERY).copy();
        for (int next = step / EVERY * EVERY + 1; next <= step; next++) {
            apply(line.node(next), position);
        }
        return position;
    }
}
