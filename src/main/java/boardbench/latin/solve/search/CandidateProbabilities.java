package boardbench.latin.solve.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Estimates how likely each candidate is to be part of a completion, by belief propagation.
 *
 * <p>A candidate belongs to three "exactly one" constraints: its cell, its symbol in its row, and its symbol in its
 * column. Each constraint repeatedly tells each of its candidates how much room the other candidates leave for it. A
 * candidate's odds are the product of the three messages that it receives. One iteration takes time proportional to the
 * number of candidates.
 */
final class CandidateProbabilities {
    private static final int MAX_ITERATIONS = 60;

    /**
     * On a square with few completions the messages do not converge: they rule out more and more candidates, right ones
     * included. So the iteration stops once this share of the candidates has very low odds.
     */
    private static final double MAX_SHARE_RULED_OUT = 0.05;

    private static final double VERY_LOW_ODDS = 0.01;
    private static final int CONSTRAINTS_PER_CANDIDATE = 3;

    /** Keeps the message finite for a candidate that has no real competitor. */
    private static final double MIN_COMPETITION = 1e-12;

    /** For each candidate's triple, the index of the first of its three messages. */
    private final Map<Integer, Integer> firstMessages = new HashMap<>();

    private final double[] messages;

    CandidateProbabilities(Candidates candidates) {
        List<int[]> constraints = new ArrayList<>();
        Map<Integer, Integer> messagesAssigned = new HashMap<>();
        for (int constraint = 0; constraint < candidates.constraintCount(); constraint++) {
            if (!candidates.isSatisfied(constraint)) {
                int current = constraint;
                constraints.add(candidates.options(constraint).stream()
                        .map(option -> {
                            int triple = candidates.triple(current, option);
                            int first = firstMessages.computeIfAbsent(
                                    triple, key -> CONSTRAINTS_PER_CANDIDATE * firstMessages.size());
                            return first + messagesAssigned.merge(triple, 1, Integer::sum) - 1;
                        })
                        .toArray());
            }
        }
        messages = new double[CONSTRAINTS_PER_CANDIDATE * firstMessages.size()];
        Arrays.fill(messages, 1);
        for (int i = 0; i < MAX_ITERATIONS && !isOverconfident(); i++) {
            constraints.forEach(this::sendMessages);
        }
    }

    /** The estimate for a triple, from 0 to 1. It is 0 for a triple that is not a candidate. */
    double of(int triple) {
        Integer first = firstMessages.get(triple);
        double odds = first == null ? 0 : odds(first);
        return odds / (1 + odds);
    }

    private boolean isOverconfident() {
        long ruledOut = firstMessages.values().stream()
                .filter(first -> odds(first) < VERY_LOW_ODDS)
                .count();
        return ruledOut > MAX_SHARE_RULED_OUT * firstMessages.size();
    }

    /** Updates the messages of one constraint. Each is the geometric mean of its old and new value, to damp oscillation. */
    private void sendMessages(int[] messageIndexes) {
        double total = 0;
        for (int index : messageIndexes) {
            total += oddsWithout(index);
        }
        for (int index : messageIndexes) {
            double competition = Math.max(MIN_COMPETITION * total, total - oddsWithout(index));
            messages[index] = Math.sqrt(messages[index] / competition);
        }
    }

    /** A candidate's odds according to its other two constraints. */
    private double oddsWithout(int index) {
        return odds(index - index % CONSTRAINTS_PER_CANDIDATE) / messages[index];
    }

    private double odds(int first) {
        return messages[first] * messages[first + 1] * messages[first + 2];
    }
}
