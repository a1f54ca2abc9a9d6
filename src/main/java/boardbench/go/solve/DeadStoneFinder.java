package boardbench.go.solve;

import boardbench.core.Cell;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds the dead stones of a finished position by Monte Carlo playouts: the game is played to its very end many times,
 * and a chain is dead if its points mostly end up as the opponent's. Where the playouts are divided, the choice that
 * leaves the borders closed wins, since the players thought that the game was over. The result is repeatable.
 */
public final class DeadStoneFinder {
    private static final int BATCH_PLAYOUTS = 200;

    /** More batches are played only while some chain is in doubt. */
    private static final int MAX_BATCHES = 5;

    /** A chain is in doubt if it dies in more than this share of the playouts, and also lives in more than this share. */
    private static final double DOUBT = 0.25;

    /** A finished game has a stone on at least one point in this many. */
    private static final int MAX_POINTS_PER_STONE = 5;

    private final Position position;
    private final List<Cell> stones;
    private final PlayoutBoard start;
    private final PlayoutBoard board;
    private final PlayoutPolicy policy;

    /** For each chain, the number of its points that went to the opponent, summed over the playouts. */
    private final int[] lostPoints;

    private int playouts;

    private DeadStoneFinder(Position position) {
        this.position = position;
        stones = position.points().stream()
                .filter(point -> position.at(point) != null)
                .toList();
        start = new PlayoutBoard(position.size());
        stones.forEach(stone ->
                start.place(start.index(stone), PlayoutBoard.code(Objects.requireNonNull(position.at(stone)))));
        board = new PlayoutBoard(position.size());
        policy = new PlayoutPolicy(board, new SplittableRandom(1));
        lostPoints = new int[start.length()];
    }

    public static Set<Cell> find(Position position) {
        return new DeadStoneFinder(position).find();
    }

    private Set<Cell> find() {
        playBatch();
        if (stones.size() * MAX_POINTS_PER_STONE < stones.size() + start.emptyCount()) {
            // The game has hardly begun, so a stone in doubt is simply alive.
            return stonesThatDie(1 - DOUBT);
        }
        while (playouts < MAX_BATCHES * BATCH_PLAYOUTS && stones.stream().anyMatch(this::isInDoubt)) {
            playBatch();
        }
        Set<Cell> dead = stonesThatDie(0.5);
        Set<Cell> settled = new HashSet<>();
        for (Cell stone : stones) {
            if (isInDoubt(stone) && !settled.contains(stone)) {
                List<Cell> group = doubtfulGroup(stone);
                settled.addAll(group);
                dead = withBestStatus(dead, group);
            }
        }
        return dead;
    }

    private Set<Cell> stonesThatDie(double minRate) {
        return stones.stream().filter(stone -> deathRate(stone) > minRate).collect(Collectors.toSet());
    }

    private void playBatch() {
        for (int i = 0; i < BATCH_PLAYOUTS; i++) {
            playOut();
        }
    }

    /** Plays until both players pass, starting with each in turn. The limit ends a cycle such as a triple ko. */
    private void playOut() {
        board.copyFrom(start);
        int colour = playouts++ % 2 == 0 ? PlayoutBoard.BLACK : PlayoutBoard.WHITE;
        int last = PlayoutBoard.NONE;
        int passes = 0;
        for (int move = 0; passes < 2 && move < 2 * board.length(); move++) {
            last = policy.choose(colour, last);
            board.play(last, colour);
            passes = last == PlayoutBoard.NONE ? passes + 1 : 0;
            colour = PlayoutBoard.opponent(colour);
        }
        for (Cell stone : stones) {
            int point = start.index(stone);
            int owner = start.colour(point);
            boolean kept = board.colour(point) == owner
                    || (board.colour(point) == PlayoutBoard.EMPTY && board.count(point, board.sides, owner) > 0);
            lostPoints[start.chain(point)] += kept ? 0 : 1;
        }
    }

    private double deathRate(Cell stone) {
        int point = start.index(stone);
        return (double) lostPoints[start.chain(point)] / playouts / start.stoneCount(point);
    }

    private boolean isInDoubt(Cell stone) {
        return deathRate(stone) > DOUBT && deathRate(stone) < 1 - DOUBT;
    }

    /** Returns the stones in doubt that reach a stone of their colour through empty points. */
    private List<Cell> doubtfulGroup(Cell stone) {
        Predicate<Cell> member = point -> position.at(point) == position.at(stone) && isInDoubt(point);
        return position.floodFill(stone, member.or(point -> position.at(point) == null)).stream()
                .filter(member)
                .toList();
    }

    /** Makes a whole group dead or alive if that leaves fewer points unsettled than the playouts' majority does. */
    private Set<Cell> withBestStatus(Set<Cell> dead, List<Cell> group) {
        Set<Cell> living = new HashSet<>(dead);
        group.forEach(living::remove);
        Set<Cell> killed = new HashSet<>(dead);
        killed.addAll(group);
        return Collections.min(
                List.of(dead, living, killed),
                Comparator.comparingLong(choice -> new TerritoryMap(position, choice).unsettledPointCount()));
    }
}
