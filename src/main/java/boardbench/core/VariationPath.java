package boardbench.core;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A way through a tree: the steps at which it takes another child than the first, each with that child's index. */
public record VariationPath(NavigableMap<Integer, Integer> childIndexByStep) {
    public static final VariationPath MAIN = new VariationPath(Collections.emptyNavigableMap());

    public int childAt(int step) {
        return childIndexByStep.getOrDefault(step, 0);
    }

    /** The step at which the innermost variation starts; 0 for the main line. */
    public int lastBranchStep() {
        return childIndexByStep.isEmpty() ? 0 : childIndexByStep.lastKey();
    }

    /** This way up to a step, where it takes a child and then only first ones. */
    public VariationPath branchingAt(int step, int child) {
        return new VariationPath(childIndexByStep.headMap(step, false)).with(step, child);
    }

    /** This way with another child at one step. */
    public VariationPath with(int step, int child) {
        NavigableMap<Integer, Integer> next = new TreeMap<>(childIndexByStep);
        next.put(step, child);
        next.remove(step, 0);
        return new VariationPath(next);
    }

    /** This way after the nodes from a step on have moved by {@code by} steps. */
    public VariationPath shifted(int from, int by) {
        NavigableMap<Integer, Integer> next = new TreeMap<>();
        childIndexByStep.forEach((step, child) -> next.merge(step < from ? step : step + by, child, Integer::sum));
        return new VariationPath(next);
    }

    @Override
    public String toString() {
        return childIndexByStep.entrySet().stream()
                .map(turn -> turn.getKey() + ":" + turn.getValue())
                .collect(Collectors.joining(" "));
    }
}
