package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.grid.GridParser;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The input and output format that one online judge or textbook uses for a puzzle. */
public interface JudgeFormat<B> {
    /** The value of {@code --format}. */
    String id();

    /** Reads a whole input. */
    List<B> read(LineReader in) throws BadInputException;

    /** Reads a range of a sheet, if a board is a grid of cells. */
    default Optional<GridParser<B>> gridParser() {
        return Optional.empty();
    }

    /** Throws if this format cannot represent the board. */
    default void requireWritable(B board) throws BadInputException {}

    /** Writes boards as an input that {@link #read} can parse. */
    void write(List<B> boards, FieldWriter out) throws IOException;

    /** Writes the separator between the answers to two boards. */
    default void writeSeparator(FieldWriter out) throws IOException {}

    /** The options that adjust this format. All formats of a puzzle have the same options. */
    default List<Option<?>> options() {
        return List.of();
    }

    default OptionValues optionValues() {
        return OptionValues.DEFAULTS;
    }

    /** This format with some of its options changed. */
    default JudgeFormat<B> withOptions(OptionValues changed) {
        return this;
    }

    /** The text that a judge sends for these boards. */
    default String inputText(List<B> boards) {
        return FieldWriter.writeToString(FieldWriter.Separator.SPACE, out -> write(boards, out));
    }

    /** A format that holds only a part of what a board can. */
    interface Lossy<B> extends JudgeFormat<B> {
        /** Says in a sentence what {@link #write} would leave out of these boards, if anything. */
        Optional<Message> describeLoss(List<B> boards);
    }
}
