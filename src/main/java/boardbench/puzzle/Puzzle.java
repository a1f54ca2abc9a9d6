package boardbench.puzzle;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One kind of puzzle.
 *
 * @param <B> its board, an immutable value
 */
public interface Puzzle<B> {
    /** The name on the command line and in files. It is also the first word of the puzzle's message keys. */
    String id();

    /** The judges' forms of input and output, {@code plain} first. */
    List<Format<B>> formats();

    /** The board that New makes. */
    B blank();

    /** The names of the bundled examples. A tab opens on the first. */
    List<String> examples();

    /** Writes a board's part of a {@code .board} file. */
    void store(B board, Sink out) throws IOException;

    /** Reads what {@link #store} wrote, and no further. */
    B load(Lines in) throws BadInputException;

    /** About how many bytes {@code board} holds that it does not share with {@code other}. Undo is capped by this. */
    long bytesBeyond(B board, B other);

    /** Whether one input can hold several boards. */
    default boolean comesInBatches() {
        return false;
    }

    /** The choices in how boards are drawn. */
    default List<Option> viewOptions() {
        return List.of();
    }

    Analyst<B> analyst();

    Generator<B> generator();

    Judge<B> judge();

    default Optional<Archive<B>> archive() {
        return Optional.empty();
    }

    default Optional<Book<B>> book() {
        return Optional.empty();
    }

    default Message title() {
        return Message.of(id() + ".title");
    }

    default Message title(Format<B> format) {
        return Message.of(id() + ".format." + format.id());
    }

    default Format<B> plain() {
        return formats().get(0);
    }

    default Optional<Format<B>> format(String id) {
        for (Format<B> format : formats()) {
            if (format.id().equals(id)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }
}
