package boardbench.match3.solve;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/**
 * A mutable game of a level, for fast simulation. It leaves the move limit to its caller. All of its randomness follows
 * from the seed and the number of moves, so a game can be resumed from any {@link GamePosition}.
 */
final class LevelSimulator {
    private final Match3Board level;
    private final int[] colours;
    private final int[] goalColours;
    private final CascadeSimulator board;
    private final CascadeSimulator preview;

    /** For each goal, the tiles that are still needed. */
    private final int[] remaining;

    private final int[] previewRemaining;
    private final IntConsumer countTile;
    private final IntConsumer countPreviewTile;
    private final int[] swaps;
    private int swapCount;
    private long seed;
    private int moves;
    private boolean endless;

    /** Each use has its own random numbers, so that a player's choices tell nothing about the new tiles. */
    enum RandomUse {
        REFILL(0),
        SHUFFLE(1L << 32),
        PLAYER(2L << 32);

        private final long seedOffset;

        RandomUse(long seedOffset) {
            this.seedOffset = seedOffset;
        }
    }

    /** Resumes a game. {@code level} gives the cells, none of which is empty, and the colours and the goals. */
    LevelSimulator(Match3Board level, long seed, int moves, List<Integer> remaining) {
        this.level = level;
        this.seed = seed;
        this.moves = moves;
        this.remaining = remaining.stream().mapToInt(Integer::intValue).toArray();
        previewRemaining = this.remaining.clone();
        colours = level.refillColours();
        goalColours = level.rules().goals().stream().mapToInt(Goal::colour).toArray();
        board = new CascadeSimulator(level);
        preview = new CascadeSimulator(level);
        swaps = new int[2 * level.rows() * level.columns()];
        countTile = colour -> count(colour, this.remaining);
        countPreviewTile = colour -> count(colour, previewRemaining);
    }

    /** A game that has not begun: new tiles have filled the level's empty cells, but its matches are still there. */
    static LevelSimulator of(Match3Board level, long seed) {
        int[] colours = level.refillColours();
        SplittableRandom random = new SplittableRandom(seed).split();
        CascadeSimulator filled = new CascadeSimulator(level);
        filled.applyGravity((row, column) -> colours[random.nextInt(colours.length)]);
        LevelRules rules =
                level.rules().withColours(Arrays.stream(colours).boxed().toList());
        return new LevelSimulator(
                filled.toBoard().withRules(rules),
                seed,
                0,
                rules.goals().stream().map(Goal::count).toList());
    }

    private void count(int colour, int[] needed) {
        for (int goal = 0; goal < goalColours.length; goal++) {
            if (goalColours[goal] == colour && needed[goal] > 0) {
                needed[goal]--;
            }
        }
    }

    /** Clears the matches of the starting board, which do not count towards the goals. */
    void clearInitialMatches() {
        cascade(colour -> {});
    }

    /** Makes one of the listed swaps, and plays its cascade. */
    void play(int swapIndex) {
        play(firstCell(swapIndex), secondCell(swapIndex));
    }

    void play(Cell from, Cell to) {
        moves++;
        board.swap(from, to);
        cascade(countTile);
    }

    private void cascade(IntConsumer onCleared) {
        int refillSeed = refillSeed();
        int round = 0;
        while (round < Cascade.MAX_REFILL_ROUNDS
                && board.playRound(Cascade.refill(refillSeed, round, colours), onCleared) > 0) {
            round++;
        }
        endless = round == Cascade.MAX_REFILL_ROUNDS;
        swapCount = 0;
        if (!endless && !isWon()) {
            listSwaps();
        }
    }

    void listSwaps() {
        swapCount = board.listSwaps(swaps);
    }

    /** The seed with which {@link Cascade} gives the new tiles of the latest move. */
    int refillSeed() {
        return random(RandomUse.REFILL).nextInt(Integer.MAX_VALUE);
    }

    SplittableRandom random(RandomUse use) {
        return new SplittableRandom(seed + use.seedOffset + moves);
    }

    /** Whether the game could go on, but no swap makes a match. */
    boolean isDead() {
        return swapCount == 0 && !endless && !isWon();
    }

    /** Shuffles the board. If its tiles have no playable arrangement, the board stays dead. */
    void shuffle(TaskMonitor monitor) {
        try {
            Random random = new Random(random(RandomUse.SHUFFLE).nextLong());
            board.copyFrom(new CascadeSimulator(Match3Generator.shuffle(toBoard(), random, monitor)));
            listSwaps();
        } catch (BadInputException noArrangement) {
            swapCount = 0;
        }
    }

    /** The number of needed tiles that a listed swap clears with the tiles in sight, that is, without new tiles. */
    int visibleGain(int swapIndex) {
        preview.copyFrom(board);
        System.arraycopy(remaining, 0, previewRemaining, 0, remaining.length);
        preview.swap(firstCell(swapIndex), secondCell(swapIndex));
        int cleared;
        do {
            cleared = preview.playRound(CascadeSimulator.Refill.NONE, countPreviewTile);
        } while (cleared > 0);
        int gain = 0;
        for (int goal = 0; goal < remaining.length; goal++) {
            gain += remaining[goal] - previewRemaining[goal];
        }
        return gain;
    }

    /** The listed swap with the highest {@link #visibleGain}. Ties are broken uniformly. */
    int greedySwap() {
        SplittableRandom random = random(RandomUse.PLAYER);
        int best = 0;
        int bestGain = -1;
        int ties = 0;
        for (int swap = 0; swap < swapCount; swap++) {
            int gain = visibleGain(swap);
            if (gain > bestGain) {
                best = swap;
                bestGain = gain;
                ties = 1;
            } else if (gain == bestGain && random.nextInt(++ties) == 0) {
                best = swap;
            }
        }
        return best;
    }

    /** Takes the position of another game of the same level, but continues with other new tiles. */
    void copyFrom(LevelSimulator other, long newSeed) {

        board.copyFrom(other.board);
        System.arraycopy(other.remaining, 0, remaining, 0, remaining.length);
        System.arraycopy(other.swaps, 0, swaps, 0, other.swapCount);
        swapCount = other.swapCount;
        moves = other.moves;
        seed = newSeed;
    }

    Cell firstCell(int swapIndex) {
        return board.firstCell(swaps[swapIndex]);
    }

    Cell secondCell(int swapIndex) {
        return board.secondCell(swaps[swapIndex]);
    }

    /** The number of valid swaps. It is 0 when the game is over. */
    int swapCount() {
        return swapCount;
    }

    int moves() {
        return moves;
    }

    List<Integer> remaining() {
        return Arrays.stream(remaining).boxed().toList();
    }

    /** The Euclidean length of the remaining counts, in which the goal that is furthest behind weighs most. */
    double distanceToGoals() {
        double sum = 0;
        for (int count : remaining) {
            sum += (double) count * count;
        }
        return Math.sqrt(sum);
    }

    boolean isWon() {
        return remaining.length > 0 && distanceToGoals() == 0;
    }

    /** Whether the game cannot be decided, because the latest cascade neither ended nor met the goals. */
    boolean isEndless() {
        return endless && !isWon();
    }

    Match3Board toBoard() {
        return board.toBoard().withRules(level.rules());
    }
}
