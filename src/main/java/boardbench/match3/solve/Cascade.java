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
    static final int MAX_REFILLS = 1000;

    private static final int MAX_KEPT = 16;

    private final OptionalInt seed;
    private final int[] colours;
    private final List<Match3Board> kept = new ArrayList<>();
    private final Match3Board result;
    private int keptEvery = 8;
    private int rounds;
    private long cleared;
    private boolean still;

    public Cascade(Match3Board start, OptionalInt seed, TaskMonitor monitor) {
        this.seed = seed;
        colours = seed.isPresent() ? start.colours() : new int[0];
        kept.add(start);
        CascadeSimulator field = new CascadeSimulator(start);
        while (!still && !monitor.shouldStop() && (seed.isEmpty() || rounds < MAX_REFILLS)) {
            int count = field.round(refill(rounds));
            still = count == 0;
            cleared += count;
            if (!still && ++rounds % keptEvery == 0) {
                keep(field.tiles());
            }
        }
        result = field.tiles();
    }

    private void keep(Match3Board tiles) {
        kept.add(tiles);
        if (kept.size() > MAX_KEPT) {
            for (int i = kept.size() - 2; i > 0; i -= 2) {
                kept.remove(i);
            }
            keptEvery *= 2;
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
    public Match3Board after(int round) {
        return play(kept.get(round / keptEvery), round - round % keptEvery, round);
    }

    /** The board after round {@code to}, given that after round {@code from}. */
    public Match3Board play(Match3Board board, int from, int to) {
        if (from == to) {
            return board;
        }
        CascadeSimulator field = new CascadeSimulator(board);
        for (int round = from; round < to; round++) {
            field.round(refill(round));
        }
        return field.tiles();
    }

    public Match3Board result() {
        return result;
    }

    public int rounds() {
        return rounds;
    }

    public long cleared() {
        return cleared;
    }

    public boolean refills() {
        return seed.isPresent();
    }

    public boolean isStill() {
        return still;
    }

    int boardsKept() {
        return kept.size();
    }
}
