package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** Generates random boards. The same seed gives the same board. */
public interface Generator<B> {
    Size defaultSize();

    default List<Option> options() {
        return List.of();
    }

    /**
     * Generates a board, or returns empty if the monitor's time limit is reached first.
     *
     * @throws BadInputException if no board with this size and these options can exist
     */
    Optional<B> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException;

    /**
     * Creates a random number generator. The seed is scrambled first, because {@link Random} gives similar first values
     * for consecutive seeds.
     */
    static Random seeded(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
