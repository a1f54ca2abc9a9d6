package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.text.FieldWriter;
import boardbench.text.Table;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Generates random boards. The same seed gives the same board. */
public interface Generator<B> {

    /** The size if none is requested. */
    Size defaultSize(OptionValues optionValues) throws BadInputException;

    /** Whether the default size is the only one. */
    default boolean hasFixedSize() {
        return false;
    }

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
    record Request<B>(@Nullable Size size, int number, long seed, JudgeFormat<B> format, OptionValues optionValues) {}

    /**
     * Boards that belong together.
     *
     * @param names one for each board, or none
     * @param text how they are printed
     * @param workbook makes the sheets of an {@code .xlsx} file from the formatted names, or is null
     * @param seedKey the message that tells the user a random seed, if others must be able to reproduce the batch
     */
    record Batch<B>(
            List<B> boards,
            List<Message> names,
            FieldWriter.Content text,
            Form form,
            @Nullable Function<List<String>, List<Table>> workbook,
            List<Message> warnings,
            @Nullable String seedKey) {
        /** What the text holds: the whole boards, only some of their rows, or a CSV table. */
        public enum Form {
            BOARDS,
            ROWS,
            TABLE
        }

        public static <B> Batch<B> of(List<B> boards, JudgeFormat<B> format) {
            return new Batch<>(boards, List.of(), out -> format.write(boards, out), Form.BOARDS, null, List.of(), null);
        }
    }

    /** The names with which generated boards keep their seed. "Seed 7/2" is the second board that seed 7 gives. */
    static List<Message> seedNames(long seed, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number ->
                        Message.of("puzzle.seedName", count == 1 ? String.valueOf(seed) : seed + "/" + number))
                .toList();
    }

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
