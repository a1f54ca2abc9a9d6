package boardbench.go.solve;

import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Handicap;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.go.model.SuicideRule;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays a line by the rules and records its illegal moves. A snapshot is kept at regular intervals, so the position at
 * any step can be rebuilt quickly.
 */
public final class Replay {
    private static final int SNAPSHOT_INTERVAL = 256;

    /** The properties that affect the position, or whether a move is illegal. */
    private static final List<String> RULE_PROPERTIES = List.of("AB", "AW", "AE", "PL", "KO");

    private final GameLine line;
    private final SuicideRule suicideRule;
    private final int handicapMoves;
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final List<IllegalMove> illegalMoves = new ArrayList<>();
    private final Position finalPosition;

    /** A move, counted from 1, and the rule that it breaks. */
    public record IllegalMove(int move, RuleViolation violation) {
        public Message describe(GameLine line) {
            return Message.of(
                    "go.illegalMove", line.move(move).colour().title(), line.printedNumber(move), violation.reason());
        }
    }

    /** The state before a step: the position, the colour that played last, and the number of illegal moves so far. */
    private record Snapshot(Position position, @Nullable StoneColour previousColour, int illegalMoveCount) {}

    public Replay(GameLine line) {
        this(line, null);
    }

    /** Replays a line. The steps before its first difference from {@code similar} are reused, and not played again. */
    public Replay(GameLine line, @Nullable Replay similar) {
        this.line = line;
        suicideRule = SuicideRule.of(line.game().info());
        handicapMoves = Handicap.playedAsMoves(line);
        Snapshot start = new Snapshot(new Position(line.game().size(), suicideRule), null, 0);
        if (similar != null
                && similar.line.game().size().equals(line.game().size())
                && similar.suicideRule == suicideRule
                && similar.handicapMoves == handicapMoves) {
            int shared = firstDifference(line, similar.line) / SNAPSHOT_INTERVAL;
            start = similar.snapshots.get(shared);
            snapshots.addAll(similar.snapshots.subList(0, shared));
            illegalMoves.addAll(similar.illegalMoves.subList(0, start.illegalMoveCount()));
        }
        Position position = start.position().copy();
        StoneColour previousColour = start.previousColour();
        for (int step = snapshots.size() * SNAPSHOT_INTERVAL; step <= line.length(); step++) {
            if (step % SNAPSHOT_INTERVAL == 0) {
                snapshots.add(new Snapshot(position.copy(), previousColour, illegalMoves.size()));
            }
            GameNode node = line.node(step);
            Move move = node.move();
            RuleViolation violation = apply(node, position);
            // KO says that the move is meant although it is illegal.
            if (move != null && !node.has("KO") && (violation != null || move.colour() == previousColour)) {
                illegalMoves.add(new IllegalMove(
                        line.movesPlayed(step), violation == null ? RuleViolation.SAME_COLOUR : violation));
            }
            if (move != null) {
                previousColour = line.movesPlayed(step) < handicapMoves ? null : move.colour();
            } else if (node.has("AB") || node.has("AW") || node.has("PL")) {
                // After a setup, either colour may play.
                previousColour = null;
            }
        }
        finalPosition = position;
    }

    /** Returns the first step at which two lines play differently, or else the last step of the shorter one. */
    private static int firstDifference(GameLine a, GameLine b) {
        int step = 0;
        while (step < Math.min(a.length(), b.length()) && playAlike(a.node(step), b.node(step))) {
            step++;
        }
        return step;
    }

    private static boolean playAlike(GameNode a, GameNode b) {
        return Objects.equals(a.move(), b.move())
                && (a.properties().equals(b.properties())
                        || RULE_PROPERTIES.stream()
                                .allMatch(id -> a.property(id).equals(b.property(id))));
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
            return new Position(line.game().size(), suicideRule);
        }
        if (step == line.length()) {
            return finalPosition.copy();
        }
        Position position = snapshots.get(step / SNAPSHOT_INTERVAL).position().copy();
        for (int next = step / SNAPSHOT_INTERVAL * SNAPSHOT_INTERVAL; next <= step; next++) {
            apply(line.node(next), position);
        }
        return position;
    }
}
