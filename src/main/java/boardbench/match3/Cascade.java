package boardbench.match3;

import boardbench.board.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/**
 * Clearing and falling until the board is still. Only a few boards along the way are kept, and any round is played again
 * from the one before it. A refill depends only on the seed, the round and the cell, so it always comes out the same.
 */
final class Cascade {
    /** With few colours, a refilled board may never come to rest. */
    static final int MOST_REFILLS = 1000;

    private static final int MOST_KEPT = 16;

    private final OptionalInt seed;
    private final int[] colours;
    private final List<Tiles> kept = new ArrayList<>();
    private final Tiles result;
    private int keptEvery = 8;
    private int rounds;
    private long cleared;
    private boolean still;

    Cascade(Tiles start, OptionalInt seed, Budget budget) {
        this.seed = seed;
        colours = seed.isPresent() ? start.colours() : new int[0];
        kept.add(start);
        Field field = new Field(start);
        while (!still && !budget.isSpent() && (seed.isEmpty() || rounds < MOST_REFILLS)) {
            int count = field.round(refill(rounds));
            still = count == 0;
            cleared += count;
            if (!still && ++rounds % keptEvery == 0) {
                keep(field.tiles());
            }
        }
        result = field.tiles();
    }

    private void keep(Tiles tiles) {
        kept.add(tiles);
        if (kept.size() > MOST_KEPT) {
            for (int i = kept.size() - 2; i > 0; i -= 2) {
                kept.remove(i);
            }
            keptEvery *= 2;
        }
    }

    private Field.Refill refill(int round) {
        if (seed.isEmpty()) {
            return Field.Refill.NONE;
        }
        long base = new SplittableRandom((long) seed.getAsInt() << 32 | round).nextLong();
        return (row, column) ->
                colours[new SplittableRandom(base + (long) row * Tiles.LONGEST_SIDE + column).nextInt(colours.length)];
    }

    /** The board after so many rounds. */
    Tiles after(int round) {
        return play(kept.get(round / keptEvery), round - round % keptEvery, round);
    }

    /** The board after round {@code to}, given that after round {@code from}. */
    Tiles play(Tiles board, int from, int to) {
        if (from == to) {
            return board;
        }
        Field field = new Field(board);
        for (int round = from; round < to; round++) {
            field.round(refill(round));
        }
        return field.tiles();
    }

    Tiles result() {
        return result;
    }

    int rounds() {
        return rounds;
    }

    long cleared() {
        return cleared;
    }

    boolean refills() {
        return seed.isPresent();
    }

    boolean isStill() {
        return still;
    }

    int boardsKept() {
        return kept.size();
    }
}
