package boardbench.go.model;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * One variation of a game: a path from the root of its tree to a leaf. A step is a depth in the tree. The path
 * takes the first child at every step, except at the steps in the map.
 *
 * @param childIndexByStep the index of the child to take, for each step at which that index is not 0
 */
public record VariationPath(NavigableMap<Integer, Integer> childIndexByStep) {
    public static final VariationPath MAIN = new VariationPath(Collections.emptyNavigableMap());

    public int childAt(int step) {
        return childIndexByStep.getOrDefault(step, 0);
    }

    /** Returns the step at which the innermost variation starts, or 0 for the main line. */
    public int lastBranchStep() {
        return childIndexByStep.isEmpty() ? 0 : childIndexByStep.lastKey();
    }

    /**
     * Returns a path that follows this one up to {@code step}, takes {@code child} there, and then only first children.
     */
    public VariationPath branchingAt(int step, int child) {
        return new VariationPath(childIndexByStep.headMap(step, false)).with(step, child);
    }

    /** Returns a copy that takes {@code child} at {@code step} and is otherwise unchanged. */
    public VariationPath with(int step, int child) {
        NavigableMap<Integer, Integer> next = new TreeMap<>(childIndexByStep);
        next.put(step, child);
        next.remove(step, 0);
        return new VariationPath(next);
    }

    /**
     * Adjusts this path to an insertion or deletion, which moved the nodes at or after {@code from} by {@code by}
     * steps.
     */
    public VariationPath shifted(int from, int by) {
        NavigableMap<Integer, Integer> next = new TreeMap<>();
        childIndexByStep.forEach((step, child) -> next.merge(step < from ? step : step + by, child, Integer::sum));
        return new VariationPath(next);
    }
}
