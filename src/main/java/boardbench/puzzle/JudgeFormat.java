package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import java.io.IOException;
import java.util.List;

/** One judge's way of asking a puzzle's question, and of wanting it answered. */
public interface JudgeFormat<B> {
    /** The value of {@code --format}. */
    String id();

    /** Reads a whole input. */
    List<B> read(LineReader in) throws BadInputException;

    /** Refuses a board that this judge has no way to be told. */
    default void requireWritable(B board) throws BadInputException {}

    /** Writes boards as an input that {@link #read} gives back. */
    void write(List<B> boards, FieldWriter out) throws IOException;

    /** Writes what the judge wants between the answers to two boards. */
    default void writeSeparator(FieldWriter out) throws IOException {}

    /** The ways in which judges of this kind differ. All formats of a puzzle have the same. */
    default List<Option> options() {
        return List.of();
    }

    default OptionValues optionValues() {
        return OptionValues.DEFAULTS;
    }

    /** This format with some of its options changed. */
    default JudgeFormat<B> withOptions(OptionValues changed) {
        return this;
    }
}
