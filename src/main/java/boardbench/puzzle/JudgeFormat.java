package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import java.io.IOException;
import java.util.List;

/** The input and output format that one online judge or textbook uses for a puzzle. */
public interface JudgeFormat<B> {
    /** The value of {@code --format}. */
    String id();

    /** Reads a whole input. */
    List<B> read(LineReader in) throws BadInputException;

    /** Throws if this format cannot represent the board. */
    default void requireWritable(B board) throws BadInputException {}

    /** Writes boards as an input that {@link #read} can parse. */
    void write(List<B> boards, FieldWriter out) throws IOException;

    /** Writes the separator between the answers to two boards. */
    default void writeSeparator(FieldWriter out) throws IOException {}

    /** The options that adjust this format. All formats of a puzzle have the same options. */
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
