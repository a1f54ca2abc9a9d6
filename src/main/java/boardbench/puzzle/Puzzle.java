package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One kind of puzzle, without its editor. The window and the commands offer an optional part only if a puzzle has it.
 *
 * @param <B> its board, an immutable value
 */
public interface Puzzle<B> {
    /** The name on the command line and in files. It is also the first word of the puzzle's message keys. */
    String id();

    /** The supported judge formats. The first one is {@code plain}. */
    List<JudgeFormat<B>> formats();

    /** The board of a new document. */
    B emptyBoard();

    /** The names of the bundled examples. A tab opens on the first. */
    List<String> examples();

    /** Writes a board's part of a {@code .board} file. */
    void store(B board, FieldWriter out) throws IOException;

    /** Reads a board that {@link #store} wrote, and leaves the following lines unread. */
    B load(LineReader in) throws BadInputException;

    /** Estimates the bytes that {@code board} does not share with {@code other}, to limit the undo history's memory. */
    long unsharedBytes(B board, B other);

    /** Whether one input of the puzzle's judges can hold several boards. */
    default boolean judgeSendsBatches() {
        return false;
    }

    /** The options that control how boards are drawn. */
    default List<Option<?>> viewOptions() {
        return List.of();
    }

    BoardSummarizer<B> summarizer();

    Solver<B, ?> solver();

    default Optional<Analyzer<B>> analyzer() {
        return Optional.empty();
    }

    default Optional<Generator<B>> generator() {
        return Optional.empty();
    }

    default Optional<Exercise.Factory<B>> exerciseFactory() {
        return Optional.empty();
    }

    default Optional<NativeFileFormat<B>> nativeFormat() {
        return Optional.empty();
    }

    default Optional<PrintLayout<B>> printLayout() {
        return Optional.empty();
    }

    default Message title() {
        return Message.of(id() + ".title");
    }

    default Message title(JudgeFormat<B> format) {
        return Message.of(id() + ".format." + format.id());
    }

    default JudgeFormat<B> plainFormat() {
        return formats().get(0);
    }

    default Optional<JudgeFormat<B>> format(String id) {
        for (JudgeFormat<B> format : formats()) {
            if (format.id().equals(id)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }
}
