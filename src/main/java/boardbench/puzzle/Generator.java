package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** Makes new boards. The same random numbers give the same board. */
public interface Generator<B> {
    Size defaultSize();

    default List<Option> options() {
        return List.of();
    }

    /**
     * A new board, or nothing if the budget ran out first.
     *
     * @throws BadInputException if no such board can exist
     */
    Optional<B> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException;

    /** Random numbers from a seed. Neighbouring seeds are mixed, since {@link Random} starts alike for them. */
    static Random seeded(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
