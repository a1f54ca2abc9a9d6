package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds or counts completions by depth-first search, always branching on the constraint with the fewest options. After
 * the initial propagation, every change to the candidates is undone before the search returns.
 */
public final class Backtracker {
    private final Candidates candidates;
    private final boolean counting;
    private final Deque<Choice> choices = new ArrayDeque<>();
    private BigInteger count = BigInteger.ZERO;
    private @Nullable Grid found;

    /** A level of the search. Each completion found below it counts {@code weight} times, because of symmetry. */
    private static final class Choice {
        final int constraint;
        final int checkpoint;
        final BigInteger weight;
        int option = -1;
        boolean triedUnused;

        Choice(int constraint, int checkpoint, BigInteger weight) {
            this.constraint = constraint;
            this.checkpoint = checkpoint;
            this.weight = weight;
        }
    }

    private Backtracker(Candidates candidates, boolean counting) {
        this.candidates = candidates;
        this.counting = counting;
    }

    /** Looks for a completion other than {@code excluded}, up to a number of dead ends. The search is deterministic. */
    public static SearchResult find(
            Candidates candidates, @Nullable Grid excluded, long maxDeadEnds, TaskMonitor monitor) {
        Backtracker backtracker = new Backtracker(candidates, false);
        boolean finished = backtracker.search(excluded, maxDeadEnds, monitor);
        if (backtracker.found != null) {
            return SearchResult.found(backtracker.found);
        }
        return finished ? SearchResult.NONE : SearchResult.UNDECIDED;
    }

    /**
     * Counts the completions of givens that do not clash, or returns empty if time runs out. Empty rows are
     * interchangeable, as are empty columns and unused symbols, so only one of each is tried and its count is
     * multiplied.
     */
    public static Optional<BigInteger> count(Grid givens, TaskMonitor monitor) {
        Candidates candidates = new Candidates(givens);
        if (!AllDifferentFilter.filter(candidates, monitor)) {
            return Optional.of(BigInteger.ZERO);
        }
        Backtracker backtracker = new Backtracker(candidates, true);
        return backtracker.search(null, Long.MAX_VALUE, monitor) ? Optional.of(backtracker.count) : Optional.empty();
    }

    /** Returns true if the whole search tree was explored. */
    private boolean search(@Nullable Grid excluded, long maxDeadEnds, TaskMonitor monitor) {
        if (!candidates.propagate()) {
            return true;
        }
        int start = candidates.checkpoint();
        long deadEndsLeft = maxDeadEnds;
        visit(BigInteger.ONE, excluded);
        while (!choices.isEmpty() && found == null && deadEndsLeft > 0 && !monitor.shouldStop()) {
            Choice choice = choices.element();
            candidates.undoTo(choice.checkpoint);
            int equivalentOptions = advance(choice);
            if (equivalentOptions == 0) {
                choices.pop();
                continue;
            }
            candidates.place(candidates.triple(choice.constraint, choice.option));
            if (candidates.propagate()) {
                visit(
                        equivalentOptions == 1
                                ? choice.weight
                                : choice.weight.multiply(BigInteger.valueOf(equivalentOptions)),
                        excluded);
            } else {
                deadEndsLeft--;
            }
        }
        candidates.undoTo(start);
        return choices.isEmpty();
    }

    private void visit(BigInteger weight, @Nullable Grid excluded) {
        if (!candidates.isComplete()) {
            choices.push(new Choice(mostConstrained(), candidates.checkpoint(), weight));
        } else if (counting) {
            count = count.add(weight);
        } else if (!candidates.grid().equals(excluded)) {
            found = candidates.grid();
        }
    }

    /** Advances to the next option, and returns how many equivalent options it represents, or 0 if none is left. */
    private int advance(Choice choice) {
        while (true) {
            choice.option = candidates.nextOption(choice.constraint, choice.option + 1);
            if (choice.option < 0) {
                return 0;
            }
            if (!counting || !candidates.isUnused(candidates.axis(choice.constraint), choice.option)) {
                return 1;
            }
            if (!choice.triedUnused) {
                choice.triedUnused = true;
                return unusedOptionCount(choice.constraint);
            }
        }
    }

    private int unusedOptionCount(int constraint) {
        int unused = 0;
        for (int option = candidates.nextOption(constraint, 0);
                option >= 0;
                option = candidates.nextOption(constraint, option + 1)) {
            unused += candidates.isUnused(candidates.axis(constraint), option) ? 1 : 0;
        }
        return unused;
    }

    private int mostConstrained() {
        boolean symmetric = false;
        for (int i = 0; counting && i < 3 * candidates.order(); i++) {
            symmetric |= candidates.isUnused(i % 3, i / 3);
        }
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int constraint = 0;
                constraint < candidates.constraintCount() && fewest > (symmetric ? 1 : 2);
                constraint++) {
            if (!candidates.isSatisfied(constraint)) {
                int size = candidates.optionCount(constraint)
                        - (symmetric ? Math.max(0, unusedOptionCount(constraint) - 1) : 0);
                if (size < fewest) {
                    fewest = size;
                    best = constraint;
                }
            }
        }
        return best;
    }
}
