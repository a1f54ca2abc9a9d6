package boardbench.latin.solve.search;

import boardbench.core.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The triples that are still possible, with undo.
 *
 * <p>Every pair of values on two axes is a <em>need</em>, which exactly one triple must meet: a cell needs a symbol, and
 * a row or a column needs a place for each symbol. A need's <em>options</em> are its values on the third axis. Each
 * triple is kept as a bit in all three of its needs.
 */
public final class Candidates {
    private final int order;
    private final long[] options;
    private final int[] sizes;
    private final boolean[] met;

    /** For each need, its triple with 0 on the free axis. */
    private final int[] bases;

    /** For each axis and value, how many placed triples have it. */
    private final int[][] uses;

    /** Needs that came down to one option or none, and have not been looked at since. */
    private final int[] queue;

    private int head;
    private int tail;

    /** Removed triples, and the complements of placed ones. */
    private int[] trail = new int[256];

    private int changes;
    private int open;
    private int failed = -1;

    /** The candidates that givens without a clash leave. A given is a symbol from 1, and a blank is 0. */
    public Candidates(Grid givens) {
        order = givens.rows();
        open = order * order;
        options = new long[2 * needs()];
        sizes = new int[needs()];
        met = new boolean[needs()];
        bases = new int[needs()];
        uses = new int[3][order];
        queue = new int[2 * needs()];
        for (int a = 0; a < order; a++) {
            for (int b = 0; b < order; b++) {
                bases[need(Triple.of(0, a, b), Triple.ROW)] = Triple.of(0, a, b);
                bases[need(Triple.of(a, 0, b), Triple.COLUMN)] = Triple.of(a, 0, b);
                bases[need(Triple.of(a, b, 0), Triple.SYMBOL)] = Triple.of(a, b, 0);
                if (givens.get(a, b) > 0) {
                    flip(Triple.of(a, b, givens.get(a, b) - 1), 1);
                    meet(Triple.of(a, b, givens.get(a, b) - 1), true);
                }
            }
        }
        for (int cell = 0; cell < order * order; cell++) {
            for (int symbol = 0; symbol < order && givens.get(cell / order, cell % order) == 0; symbol++) {
                int triple = Triple.of(cell / order, cell % order, symbol);
                if (!met[need(triple, Triple.ROW)] && !met[need(triple, Triple.COLUMN)]) {
                    flip(triple, 1);
                }
            }
        }
        for (int need = 0; need < needs(); need++) {
            watch(need);
        }
    }

    public int order() {
        return order;
    }

    public int needs() {
        return 3 * order * order;
    }

    /** The need that a triple meets along an axis. The needs of cells come first, in reading order. */
    public int need(int triple, int axis) {
        int first = Triple.get(triple, axis == Triple.ROW ? Triple.COLUMN : Triple.ROW);
        int second = Triple.get(triple, axis == Triple.SYMBOL ? Triple.COLUMN : Triple.SYMBOL);
        return ((2 - axis) * order + first) * order + second;
    }

    /** The axis along which a need's options lie. */
    public int axis(int need) {
        return 2 - need / (order * order);
    }

    public int triple(int need, int option) {
        return bases[need] | Triple.on(axis(need), option);
    }

    public int size(int need) {
        return sizes[need];
    }

    public boolean isMet(int need) {
        return met[need];
    }

    /** A need's first option from {@code from} on; -1 if there is none. */
    public int next(int need, int from) {
        for (int word = from >> 6; word < 2; word++) {
            long rest = options[2 * need + word] & (word == from >> 6 ? -1L << from : -1L);
            if (rest != 0) {
                return 64 * word + Long.numberOfTrailingZeros(rest);
            }
        }
        return -1;
    }

    public BitSet options(int need) {
        return BitSet.valueOf(new long[] {options[2 * need], options[2 * need + 1]});
    }

    public boolean has(int triple) {
        int symbol = Triple.get(triple, Triple.SYMBOL);
        return (options[2 * need(triple, Triple.SYMBOL) + (symbol >> 6)] >> symbol & 1) != 0;
    }

    /** Whether no placed triple has a value on an axis: an empty row or column, or a symbol that stands nowhere. */
    boolean isUnused(int axis, int value) {
        return uses[axis][value] == 0;
    }

    /** The symbol placed in a cell, from 1; 0 for none. */
    public int at(int row, int column) {
        return met[row * order + column] ? next(row * order + column, 0) + 1 : 0;
    }

    public Grid grid() {
        return Grid.of(order, order, this::at);
    }

    public boolean isComplete() {
        return open == 0;
    }

    /** How many cells have no symbol yet. */
    public int open() {
        return open;
    }

    /** Places a candidate, and removes its rivals. */
    public void place(int triple) {
        meet(triple, true);
        record(~triple);
        for (int axis = 0; axis < 3; axis++) {
            int need = need(triple, axis);
            int base = bases[need];
            for (int option = next(need, 0); option >= 0; option = next(need, option + 1)) {
                if (option != Triple.get(triple, axis)) {
                    remove(base | Triple.on(axis, option));
                }
            }
        }
    }

    public void remove(int triple) {
        flip(triple, -1);
        record(triple);
        for (int axis = 0; axis < 3; axis++) {
            watch(need(triple, axis));
        }
    }

    /** Places every triple that is the last option of a need; false if a need is left with none. */
    public boolean propagate() {
        while (head < tail) {
            int need = queue[head++];
            if (sizes[need] == 0) {
                failed = need;
                return false;
            }
            if (!met[need]) {
                place(triple(need, next(need, 0)));
            }
        }
        return true;
    }

    /** The need at which {@link #propagate} last failed. */
    public int failed() {
        return failed;
    }

    /** A state to come back to. It must be one in which there is nothing to propagate. */
    public int mark() {
        return changes;
    }

    public void undo(int mark) {
        while (changes > mark) {
            int change = trail[--changes];
            if (change < 0) {
                meet(~change, false);
            } else {
                flip(change, 1);
            }
        }
        head = 0;
        tail = 0;
    }

    /** The triples that were placed since a mark, in order. */
    public List<Integer> placedSince(int mark) {
        return Arrays.stream(trail, mark, changes)
                .filter(change -> change < 0)
                .mapToObj(change -> ~change)
                .toList();
    }

    private void watch(int need) {
        if (sizes[need] <= 1 && !met[need]) {
            queue[tail++] = need;
        }
    }

    private void flip(int triple, int by) {
        for (int axis = 0; axis < 3; axis++) {
            int need = need(triple, axis);
            int option = Triple.get(triple, axis);
            options[2 * need + (option >> 6)] ^= 1L << option;
            sizes[need] += by;
        }
    }

    private void meet(int triple, boolean placed) {
        for (int axis = 0; axis < 3; axis++) {
            met[need(triple, axis)] = placed;
            uses[axis][Triple.get(triple, axis)] += placed ? 1 : -1;
        }
        open += placed ? -1 : 1;
    }

    private void record(int change) {
        if (changes == trail.length) {
            trail = Arrays.copyOf(trail, 2 * changes);
        }
        trail[changes++] = change;
    }
}
