package boardbench.latin.solve.search;

import boardbench.core.Grid;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/**
 * A randomized local search for the hardest squares. Like {@link TabuSearch}, it swaps cells within rows until no column
 * clashes, and cannot prove that there is no completion.
 *
 * <p>A step picks a clashing cell, and draws one of its swaps, or none, in proportion to the weight of the square that
 * results. That weight is a product: each cell contributes the weight of its symbol, which comes from {@link
 * CandidateProbabilities}, and each clash contributes a small factor. The factor of a clash shrinks whenever the clash is
 * picked, and recovers within a few thousand steps. So a clash that lasts is pushed elsewhere, even at the cost of more
 * clashes, and the search does not stay in a local minimum.
 *
 * <p>A step takes time proportional to the blanks of one row. The constants were tuned on 70%-filled squares of orders
 * 50 to 70.
 */
final class WeightedSearch {
    /** The factor of a clash that has not been picked recently. */
    private static final float CLASH_FACTOR = 0.005f;

    /** Picking a clash multiplies its penalty by this. The clash's factor is divided by its penalty. */
    private static final float PENALTY_GROWTH = 1.03f;

    private static final float MAX_PENALTY = 10_000;

    /** After this many steps, every penalty goes halfway back to 1. */
    private static final int STEPS_PER_ROUND = 1024;

    /** The weight of not swapping is multiplied by this, so that fewer steps do nothing. */
    private static final float STAY_FACTOR = 0.12f;

    /** The weight of a symbol that is not a candidate. A candidate of average probability has weight 1. */
    private static final float NON_CANDIDATE_WEIGHT = 0.02f;

    private static final double MIN_PROBABILITY = 0.001;

    /** With more clashing cells than this, the search is too random, and {@link #greed} grows. */
    private static final int TARGET_CLASHING_CELLS = 20;

    private static final float GREED_GROWTH = 1.01f;
    private static final float MAX_GREED = 300;

    private final SplittableRandom random;
    private final RowPermutations square;
    private final int order;

    /** The weight of each symbol in each cell, at {@code cell * order + symbol}. */
    private final float[] symbolWeights;

    private final float[] penalties;

    /** For each slot, the factor by which one more use would change the square's weight. */
    private final float[] enterFactors;

    /** For each slot, the factor by which one use fewer would change the square's weight. */
    private final float[] leaveFactors;

    /** For each cell, 1 divided by the weight of its symbol, which saves a division in the inner loop. */
    private final float[] inverseWeights;

    private final float[] cumulativeWeights;

    /** Multiplies the weight of not swapping. A larger square needs more of it. */
    private float greed = 1;

    /** Starts from a random square. {@code probability} estimates how likely a triple is to be in a completion. */
    WeightedSearch(Candidates candidates, IntToDoubleFunction probability, SplittableRandom random) {
        this.random = random;
        square = new RowPermutations(candidates, random);
        order = candidates.order();
        symbolWeights = new float[square.cellCount() * order];
        inverseWeights = new float[square.cellCount()];
        cumulativeWeights = new float[order];
        penalties = new float[order * order];
        enterFactors = new float[order * order];
        leaveFactors = new float[order * order];
        Arrays.fill(penalties, 1);
        for (int slot = 0; slot < penalties.length; slot++) {
            updateFactors(slot);
        }
        double candidatesPerCell = (double) candidates.openCount() / square.cellCount();
        for (int cell = 0; cell < square.cellCount(); cell++) {
            for (int symbol = 0; symbol < order; symbol++) {
                int triple = square.triple(cell, symbol);
                // The cube root flattens the estimates, so that they guide the search without confining it.
                symbolWeights[cell * order + symbol] = candidates.contains(triple)
                        ? (float) Math.cbrt(
                                Math.max(MIN_PROBABILITY, probability.applyAsDouble(triple)) * candidatesPerCell)
                        : NON_CANDIDATE_WEIGHT;
            }
            inverseWeights[cell] = 1 / symbolWeights[cell * order + square.symbol(cell)];
        }
    }

    /** Makes about a thousand steps, and returns the completion if one is reached. */
    Optional<Grid> runRound() {
        for (int i = 0; i < STEPS_PER_ROUND && square.clashingCount() > 0; i++) {
            step();
        }
        greed = square.clashingCount() > TARGET_CLASHING_CELLS
                ? Math.min(MAX_GREED, greed * GREED_GROWTH)
                : Math.max(1, greed / GREED_GROWTH);
        relaxPenalties();
        return square.clashingCount() == 0 ? Optional.of(square.grid()) : Optional.empty();
    }

    private void step() {
        long bits = random.nextLong();
        int cell = square.clashingCell((int) (((bits >>> 32) * square.clashingCount()) >>> 32));
        int partner = drawPartner(cell, (bits & 0xFFFFFF) * 0x1p-24f);
        int slot = square.slot(cell, square.symbol(cell));
        penalties[slot] = Math.min(MAX_PENALTY, penalties[slot] * PENALTY_GROWTH);
        if (partner == cell) {
            updateFactors(slot);
        } else {
            square.swap(cell, partner);
            updateAfterSwap(cell, partner);
            updateAfterSwap(partner, cell);
        }
    }

    /** Returns the cell to swap with, or the cell itself for no swap. {@code fraction} is random, from 0 to 1. */
    private int drawPartner(int cell, float fraction) {
        int symbol = square.symbol(cell);
        int start = square.rowStart(cell);
        int count = square.rowEnd(cell) - start;
        // All weights are relative to the square in which the cell is empty.
        float stayWeight =
                greed * STAY_FACTOR * symbolWeights[cell * order + symbol] / leaveFactors[square.slot(cell, symbol)];
        float total = 0;
        for (int i = 0; i < count; i++) {
            int other = start + i;
            int otherSymbol = square.symbol(other);
            float swapWeight = symbolWeights[cell * order + otherSymbol]
                    * symbolWeights[other * order + symbol]
                    * inverseWeights[other]
                    * enterFactors[square.slot(cell, otherSymbol)]
                    * enterFactors[square.slot(other, symbol)]
                    * leaveFactors[square.slot(other, otherSymbol)];
            total += other == cell ? stayWeight : swapWeight;
            cumulativeWeights[i] = total;
        }
        float target = fraction * total;
        int chosen = 0;
        while (chosen < count - 1 && cumulativeWeights[chosen] < target) {
            chosen++;
        }
        return start + chosen;
    }

    private void updateAfterSwap(int cell, int partner) {
        inverseWeights[cell] = 1 / symbolWeights[cell * order + square.symbol(cell)];
        updateFactors(square.slot(cell, square.symbol(cell)));
        updateFactors(square.slot(cell, square.symbol(partner)));
    }

    private void updateFactors(int slot) {
        int uses = square.useCount(slot);
        enterFactors[slot] = uses > 0 ? CLASH_FACTOR / penalties[slot] : 1;
        leaveFactors[slot] = uses > 1 ? penalties[slot] * (1 / CLASH_FACTOR) : 1;
    }

    private void relaxPenalties() {
        for (int slot = 0; slot < penalties.length; slot++) {
            if (penalties[slot] > 1) {
                penalties[slot] = penalties[slot] < 1.01f ? 1 : (penalties[slot] + 1) / 2;
                updateFactors(slot);
            }
        }
    }
}
