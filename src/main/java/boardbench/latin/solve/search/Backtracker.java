package boardbench.latin.solve.search;

import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks through all completions, always at the need with the fewest options. It leaves its candidates as they were. */
public final class Backtracker {
    private final Candidates candidates;
    private final boolean counting;
    private final Deque<Choice> optionValues = new ArrayDeque<>();
    private BigInteger count = BigInteger.ZERO;
    private @Nullable Grid found;

    /** A need that is being tried, and how many completions each one below it stands for. */
    private static final class Choice {
        final int need;
        final int mark;
        final BigInteger weight;
        int option = -1;
        boolean triedUnused;

        Choice(int need, int mark, BigInteger weight) {
            this.need = need;
            this.mark = mark;
            this.weight = weight;
        }
    }

    private Backtracker(Candidates candidates, boolean counting) {
        this.candidates = candidates;
        this.counting = counting;
    }

    /** Looks for a completion other than {@code known}, and gives up after so many dead ends. It is deterministic. */
    public static SearchResult find(Candidates candidates, @Nullable Grid known, long deadEnds, TaskMonitor monitor) {
        Backtracker search = new Backtracker(candidates, false);
        boolean finished = search.walk(known, deadEnds, monitor);
        return search.found != null
                ? SearchResult.found(search.found)
                : finished ? SearchResult.NONE : SearchResult.UNDECIDED;
    }

    /**
     * Counts the completions of givens without a clash; nothing if the budget runs out. Empty rows are interchangeable,
     * as are empty columns and unused symbols, so only one of each is tried: an empty square costs its reduced ones.
     */
    public static Optional<BigInteger> count(Grid givens, TaskMonitor monitor) {
        Candidates candidates = new Candidates(givens);
        if (!AllDifferentFilter.filter(candidates, monitor)) {
            return Optional.of(BigInteger.ZERO);
        }
        Backtracker search = new Backtracker(candidates, true);
        return search.walk(null, Long.MAX_VALUE, monitor) ? Optional.of(search.count) : Optional.empty();
    }

    private boolean walk(@Nullable Grid known, long deadEnds, TaskMonitor monitor) {
        if (!candidates.propagate()) {
            return true;
        }
        int start = candidates.mark();
        long left = deadEnds;
        arrive(BigInteger.ONE, known);
        while (!optionValues.isEmpty() && found == null && left > 0 && !monitor.shouldStop()) {
            Choice choice = optionValues.element();
            candidates.undo(choice.mark);
            int alike = advance(choice);
            if (alike == 0) {
                optionValues.pop();
                continue;
            }
            candidates.place(candidates.triple(choice.need, choice.option));
            if (candidates.propagate()) {
                arrive(alike == 1 ? choice.weight : choice.weight.multiply(BigInteger.valueOf(alike)), known);
            } else {
                left--;
            }
        }
        candidates.undo(start);
        return optionValues.isEmpty();
    }

    private void arrive(BigInteger weight, @Nullable Grid known) {
        if (!candidates.isComplete()) {
            optionValues.push(new Choice(tightest(), candidates.mark(), weight));
        } else if (counting) {
            count = count.add(weight);
        } else if (!candidates.grid().equals(known)) {
            found = candidates.grid();
        }
    }

    /** Moves a choice on to its next option, and gives how many that stands for; 0 if there is none. */
    private int advance(Choice choice) {
        while (true) {
            choice.option = candidates.next(choice.need, choice.option + 1);
            if (choice.option < 0) {
                return 0;
            }
            if (!counting || !candidates.isUnused(candidates.axis(choice.need), choice.option)) {
                return 1;
            }
            if (!choice.triedUnused) {
                choice.triedUnused = true;
                return unused(choice.need);
            }
        }
    }

    private int unused(int need) {
        int unused = 0;
        for (int option = candidates.next(need, 0); option >= 0; option = candidates.next(need, option + 1)) {
            unused += candidates.isUnused(candidates.axis(need), option) ? 1 : 0;
        }
        return unused;
    }

    private int tightest() {
        boolean symmetric = false;
        for (int i = 0; counting && i < 3 * candidates.order(); i++) {
            symmetric |= candidates.isUnused(i % 3, i / 3);
        }
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int need = 0; need < candidates.needs() && fewest > (symmetric ? 1 : 2); need++) {
            if (!candidates.isMet(need)) {
                int size = candidates.size(need) - (symmetric ? Math.max(0, unused(need) - 1) : 0);
                if (size < fewest) {
                    fewest = size;
                    best = need;
                }
            }
        }
        return best;
    }
}
