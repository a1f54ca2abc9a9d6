package boardbench.go.record;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A way through a tree: the steps at which it takes another child than the first, each with that child's index. */
public record Branch(NavigableMap<Integer, Integer> turns) {
    public static final Branch MAIN = new Branch(Collections.emptyNavigableMap());

    /** Reads what {@link #toString} wrote. */
    public static Branch parse(String text) {
        NavigableMap<Integer, Integer> turns = new TreeMap<>();
        for (String turn : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
            int colon = turn.indexOf(':');
            turns.put(Integer.valueOf(turn.substring(0, colon)), Integer.valueOf(turn.substring(colon + 1)));
        }
        return new Branch(turns);
    }

    public int childAt(int step) {
        return turns.getOrDefault(step, 0);
    }

    /** The step at which the innermost variation starts; 0 for the main line. */
    public int departure() {
        return turns.isEmpty() ? 0 : turns.lastKey();
    }

    /** This way up to a step, where it takes a child and then only first ones. */
    public Branch turning(int step, int child) {
        return new Branch(turns.headMap(step, false)).with(step, child);
    }

    /** This way with another child at one step. */
    Branch with(int step, int child) {
        NavigableMap<Integer, Integer> next = new TreeMap<>(turns);
        next.put(step, child);
        next.remove(step, 0);
        return new Branch(next);
    }

    /** This way after the nodes from a step on have moved by {@code by} steps. */
    Branch shifted(int from, int by) {
        NavigableMap<Integer, Integer> next = new TreeMap<>();
        turns.forEach((step, child) -> next.merge(step < from ? step : step + by, child, Integer::sum));
        return new Branch(next);
    }

    @Override
    public String toString() {
        return turns.entrySet().stream()
                .map(turn -> turn.getKey() + ":" + turn.getValue())
                .collect(Collectors.joining(" "));
    }
}
