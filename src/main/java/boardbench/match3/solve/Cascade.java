package boardbench.match3.solve;

import boardbench.core.TaskMonitor;
import boardbench.match3.model.Match3Board;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/**
 * Clearing and falling until the board is still. Only a few boards along the way are kept, and any round is played again
 * from the one before it. A refill depends only on the seed, the round and the cell, so it always comes out the same.
 */
public final class Cascade {
    /** With few colours, a refilled board may never come to rest. */
    static final int MAX_REFILL_ROUNDS = 1000;

    private static final int MAX_CHECKPOINTS = 16;

    private final OptionalInt seed;
    private final int[] colours;
    private final List<Match3Board> checkpoints = new ArrayList<>();
    private final Match3Board result;
    private int checkpointInterval = 8;
    private int rounds;
    private long clearedCount;
    private boolean stable;

    public Cascade(Match3Board start, OptionalInt seed, TaskMonitor monitor) {
        this.seed = seed;
        colours = seed.isPresent() ? start.colours() : new int[0];
        checkpoints.add(start);
        CascadeSimulator simulator = new CascadeSimulator(start);
        while (!stable && !monitor.shouldStop() && (seed.isEmpty() || rounds < MAX_REFILL_ROUNDS)) {
            int count = simulator.playRound(refill(rounds));
            stable = count == 0;
            clearedCount += count;
            if (!stable && ++rounds % checkpointInterval == 0) {
                addCheckpoint(simulator.toBoard());
            }
        }
        result = simulator.toBoard();
    }

    private void addCheckpoint(Match3Board board) {
        checkpoints.add(board);
        if (checkpoints.size() > MAX_CHECKPOINTS) {
            for (int i = checkpoints.size() - 2; i > 0; i -= 2) {
                checkpoints.remove(i);
            }
            checkpointInterval *= 2;
        }
    }

    private CascadeSimulator.Refill refill(int round) {
        if (seed.isEmpty()) {
            return CascadeSimulator.Refill.NONE;
        }
        long base = new SplittableRandom((long) seed.getAsInt() << 32 | round).nextLong();
        return (row, column) -> colours[
                new SplittableRandom(base + (long) row * Match3Board.MAX_SIDE + column).nextInt(colours.length)];
    }

    /** The board after so many rounds. */
    public Match3Board boardAfter(int round) {
        return play(checkpoints.get(round / checkpointInterval), round - round % checkpointInterval, round);
    }

    /** The board after round {@code to}, given that after round {@code from}. */
    public Match3Board play(Match3Board board, int from, int to) {
        if (from == to) {
            return board;
        }
        CascadeSimulator simulator = new CascadeSimulator(board);
        for (int round = from; round < to; round++) {
            simulator.playRound(refill(round));
        }
        return simulator.toBoard();
    }

    public Match3Board result() {
        return result;
    }

    public int rounds() {
        return rounds;
    }

    public long clearedCount() {
        return clearedCount;
    }

    public boolean refills() {
        return seed.isPresent();
    }

    public boolean isStable() {
        return stable;
    }

    int checkpointCount() {
        return checkpoints.size();
    }
}
