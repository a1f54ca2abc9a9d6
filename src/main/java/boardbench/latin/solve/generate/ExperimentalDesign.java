package boardbench.latin.solve.generate;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** The kinds of experimental design. In each, a row is a sequence of treatments, and a column is a period. */
public enum ExperimentalDesign {
    /** Every treatment directly follows every other equally often. An odd order needs two squares for that. */
    WILLIAMS,
    /** Two squares that, laid over each other, show every pair of symbols once: a Graeco-Latin square. */
    ORTHOGONAL,
    /** One uniformly random square. */
    RANDOM;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int squareCount(int order) {
        return this == ORTHOGONAL || (this == WILLIAMS && order % 2 == 1) ? 2 : 1;
    }

    /** Throws if this design cannot be made in the given order. */
    public void requireBuildable(int order) throws BadInputException {
        if (this == ORTHOGONAL && !OrthogonalSquares.canBuild(order)) {
            throw new BadInputException(
                    Message.of(order == 2 || order == 6 ? "latin.design.impossible" : "latin.design.notBuilt", order));
        }
    }

    /** Makes the squares of one randomised design. */
    public List<Grid> generate(int order, Random random) throws BadInputException {
        requireBuildable(order);
        return switch (this) {
            case WILLIAMS -> williams(order, random);
            case ORTHOGONAL -> orthogonal(order, random);
            case RANDOM -> List.of(RandomSquareSampler.sample(order, random));
        };
    }

    /**
     * The first row is 0, 1, -1, 2, -2 and so on, and each further row adds 1 modulo the order. The second square of an odd
     * order is the mirror image. Treatments and rows are shuffled, but the periods are not, as the balance depends on them.
     */
    private static List<Grid> williams(int order, Random random) {
        int[] treatments = shuffled(order, random);
        List<Grid> squares = new ArrayList<>();
        for (int square = 0; square < WILLIAMS.squareCount(order); square++) {
            boolean mirrored = square == 1;
            int[] rows = shuffled(order, random);
            squares.add(Grid.of(order, order, (row, column) -> {
                int period = mirrored ? order - 1 - column : column;
                int offset = period % 2 == 1 ? (period + 1) / 2 : order - period / 2;
                return 1 + treatments[(rows[row] + offset) % order];
            }));
        }
        return squares;
    }

    /** Shuffles the rows and the columns of both squares alike, and the symbols of each on its own. */
    private static List<Grid> orthogonal(int order, Random random) {
        int[] rows = shuffled(order, random);
        int[] columns = shuffled(order, random);
        List<Grid> squares = new ArrayList<>();
        for (Grid square : OrthogonalSquares.of(order)) {
            int[] symbols = shuffled(order, random);
            squares.add(Grid.of(order, order, (row, column) -> 1 + symbols[square.get(rows[row], columns[column])]));
        }
        return squares;
    }

    private static int[] shuffled(int count, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
