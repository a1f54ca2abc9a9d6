package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.text.FieldWriter;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Generates random boards. The same seed gives the same board. */
public interface Generator<B> {

    /** The size if none is requested. */
    Size defaultSize(OptionValues optionValues) throws BadInputException;

    default List<Option<?>> options() {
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
     * What the {@code generate} command asks for.
     *
     * @param size null for the default size
     */
    record Request<B>(@Nullable Size size, int number, JudgeFormat<B> format, OptionValues optionValues) {}

    /**
     * Boards that belong together.
     *
     * @param text how they are printed
     * @param isTable whether the text is a CSV table, and not in the format of a judge
     * @param seedKey the message that tells the user a random seed, if others must be able to reproduce the batch
     */
    record Batch<B>(
            List<B> boards,
            FieldWriter.Content text,
            boolean isTable,
            @Nullable String seedKey) {}

    /** Answers a request whose boards belong together. Returns empty if they are to be generated one by one. */
    default Optional<Batch<B>> generateBatch(Request<B> request, Random random) throws BadInputException {
        return Optional.empty();
    }

    /**
     * Creates a random number generator. The seed is scrambled first, because {@link Random} gives similar first values
     * for consecutive seeds.
     */
    static Random seeded(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
