package boardbench.latin.model;

import boardbench.core.CellRange;
import boardbench.i18n.Message;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts how often each symbol directly follows each other one in the rows of full squares. In an experiment, the squares
 * are balanced for carry-over if all these counts are equal.
 */
public final class CarryOverBalance {
    private final LatinSquare first;
    private final int[][] counts;

    /** The squares must be full and of one order. Their symbols are matched by name. */
    public CarryOverBalance(List<LatinSquare> squares) {
        first = squares.get(0);
        int order = first.order();
        counts = new int[order + 1][order + 1];
        for (LatinSquare square : squares) {
            int[] symbols = IntStream.rangeClosed(0, order)
                    .map(symbol -> first.notation().parseSymbol(square.symbolName(symbol), order))
                    .toArray();
            new CellRange(0, 1, order, order)
                    .forEach((row, column) ->
                            counts[symbols[square.at(row, column - 1)]][symbols[square.at(row, column)]]++);
        }
    }

    private record Pair(int before, int after) {}

    public boolean isBalanced() {
        return pairs().map(this::count).distinct().count() <= 1 && pairs().allMatch(pair -> count(pair) > 0);
    }

    /** A sentence about one square. If it is not balanced, the sentence names the commonest pair and a missing one. */
    public Message describe() {
        if (isBalanced()) {
            return Message.of("latin.carryOver.balanced");
        }
        if (pairs().allMatch(pair -> count(pair) + counts[pair.after()][pair.before()] == 2)) {
            return Message.of("latin.carryOver.mirror");
        }
        Pair commonest = pairs().max(Comparator.comparingInt(this::count)).orElseThrow();
        Pair missing = pairs().min(Comparator.comparingInt(this::count)).orElseThrow();
        return Message.of(
                "latin.carryOver.unbalanced",
                first.symbolName(commonest.after()),
                first.symbolName(commonest.before()),
                count(commonest),
                first.symbolName(missing.after()),
                first.symbolName(missing.before()));
    }

    private int count(Pair pair) {
        return counts[pair.before()][pair.after()];
    }

    private Stream<Pair> pairs() {
        return IntStream.rangeClosed(1, first.order())
                .boxed()
                .flatMap(before -> IntStream.rangeClosed(1, first.order())
                        .filter(after -> after != before)
                        .mapToObj(after -> new Pair(before, after)));
    }
}
