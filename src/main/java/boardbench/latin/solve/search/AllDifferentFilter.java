package boardbench.latin.solve.search;

import boardbench.core.TaskMonitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The open candidates of one row, one column or one symbol, as a bipartite graph that needs a perfect matching: cells
 * against symbols, or for a symbol, rows against columns. Naked sets, hidden sets and fish are all its Hall sets.
 */
public final class AllDifferentFilter {
    private final int axis;
    private final int index;

    private final BitSet[] edges;

    /** For each right vertex, the left one that it is matched to. */
    private final int[] mates;

    /** For each right vertex, those that its mate could be moved on to, directly or by pushing others along. */
    private final BitSet[] reach;

    private @Nullable HallSet shortage;

    /**
     * Left vertices and as many right ones that can only go together, or fewer right ones, which is a contradiction.
     *
     * @param hidden whether it is the right vertices that are confined to the left ones, and not the other way round
     * @param removed the candidates that this rules out
     */
    public record HallSet(int axis, int index, BitSet lefts, BitSet rights, boolean hidden, List<Integer> removed) {
        public int triple(int left, int right) {
            return AllDifferentFilter.triple(axis, index, left, right);
        }
    }

    public AllDifferentFilter(Candidates candidates, int axis, int index) {
        this.axis = axis;
        this.index = index;
        int order = candidates.order();
        edges = new BitSet[order];
        reach = new BitSet[order];
        mates = new int[order];
        Arrays.fill(mates, -1);
        for (int left = 0; left < order && shortage == null; left++) {
            int need = candidates.need(
                    triple(axis, index, left, 0), axis == Triple.SYMBOL ? Triple.COLUMN : Triple.SYMBOL);
            if (!candidates.isMet(need)) {

                edges[left] = candidates.options(need);
                match(left);
            }
        }
        if (shortage == null) {
            close();
        }
    }

    private static int triple(int axis, int index, int left, int right) {
        return axis == Triple.ROW
                ? Triple.of(index, left, right)
                : axis == Triple.COLUMN ? Triple.of(left, index, right) : Triple.of(left, right, index);
    }

    private void match(int left) {
        BitSet seen = new BitSet();
        if (!augment(left, seen)) {
            BitSet crowd = matesOf(seen);
            crowd.set(left);
            shortage = new HallSet(axis, index, crowd, seen, false, List.of());
        }
    }

    private boolean augment(int left, BitSet seen) {
        for (int right = edges[left].nextSetBit(0); right >= 0; right = edges[left].nextSetBit(right + 1)) {
            if (mates[right] < 0) {
                mates[right] = left;
                return true;
            }
        }
        for (int right = edges[left].nextSetBit(0); right >= 0; right = edges[left].nextSetBit(right + 1)) {
            if (!seen.get(right)) {
                seen.set(right);
                if (augment(mates[right], seen)) {
                    mates[right] = left;
                    return true;
                }
            }
        }
        return false;
    }

    private void close() {
        for (int right = 0; right < mates.length; right++) {
            reach[right] = mates[right] < 0 ? new BitSet(0) : (BitSet) edges[mates[right]].clone();
        }
        for (int via = 0; via < mates.length; via++) {
            for (int right = 0; right < mates.length && mates[via] >= 0; right++) {
                if (reach[right].get(via)) {
                    reach[right].or(reach[via]);
                }
            }
        }
    }

    /** Left vertices that have too few right ones between them, if there are any. */
    public Optional<HallSet> shortage() {
        return Optional.ofNullable(shortage);
    }

    /** The candidates that lie in no perfect matching. */
    List<Integer> impossible() {
        return edges((from, to) -> !reach[to].get(from));
    }

    /** The smallest Hall set that rules something out. */
    public Optional<HallSet> smallestSet() {
        BitSet best = null;
        boolean hidden = false;
        for (int from = 0; from < mates.length; from++) {
            for (int to = mates[from] < 0 ? -1 : edges[mates[from]].nextSetBit(0);
                    to >= 0;
                    to = edges[mates[from]].nextSetBit(to + 1)) {
                if (reach[to].get(from)) {
                    continue;
                }
                BitSet reaching = reaching(from);
                if (best == null || Math.min(reach[to].cardinality(), reaching.cardinality()) < best.cardinality()) {
                    hidden = reaching.cardinality() < reach[to].cardinality();
                    best = hidden ? reaching : reach[to];
                }
            }
        }
        return best == null ? Optional.empty() : Optional.of(set(best, hidden));
    }

    private HallSet set(BitSet rights, boolean hidden) {
        return new HallSet(
                axis,
                index,
                matesOf(rights),
                rights,
                hidden,
                edges((from, to) -> rights.get(from) == hidden && rights.get(to) != hidden));
    }

    private BitSet reaching(int target) {
        BitSet sources = new BitSet();
        for (int right = 0; right < mates.length; right++) {
            sources.set(right, reach[right].get(target));
        }
        return sources;
    }

    private BitSet matesOf(BitSet rights) {
        BitSet found = new BitSet();
        rights.stream().forEach(right -> found.set(mates[right]));
        return found;
    }

    private interface EdgeTest {
        boolean test(int from, int to);
    }

    /** The edges that pass a test, each seen as leading from its left vertex's own match to another right vertex. */
    private List<Integer> edges(EdgeTest wanted) {
        List<Integer> found = new ArrayList<>();
        for (int from = 0; from < mates.length; from++) {
            for (int to = mates[from] < 0 ? -1 : edges[mates[from]].nextSetBit(0);
                    to >= 0;
                    to = edges[mates[from]].nextSetBit(to + 1)) {
                if (wanted.test(from, to)) {
                    found.add(triple(axis, index, mates[from], to));
                }
            }
        }
        return found;
    }

    /** Removes every candidate that singles, sets and fish rule out; false on a contradiction. It may stop early. */
    public static boolean filter(Candidates candidates, TaskMonitor monitor) {
        int planes = 3 * candidates.order();
        for (int next = 0, quiet = 0; candidates.propagate(); next = (next + 1) % planes) {
            if (quiet == planes || candidates.isComplete() || monitor.shouldStop()) {
                return true;
            }
            AllDifferentFilter plane = new AllDifferentFilter(candidates, next % 3, next / 3);
            if (plane.shortage != null) {
                return false;
            }
            List<Integer> impossible = plane.impossible();
            impossible.forEach(candidates::remove);
            quiet = impossible.isEmpty() ? quiet + 1 : 0;
        }
        return false;
    }
}
