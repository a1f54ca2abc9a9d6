package boardbench.puzzle.grading;

import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import java.util.List;

/**
 * How a program reads its input and writes its answer: a judge's format, and the ways in which the program differs from
 * it. {@link ConventionRules} interprets the values that are particular to a puzzle.
 *
 * @param exact whether the program is held to the format itself, so that {@code values} are ignored
 */
public record Convention<B>(JudgeFormat<B> format, OptionValues values, boolean exact) {
    /** What surrounds the boards: nothing, zeros at the end, a count first, a key press at the end, or -1 at the end. */
    public static final Option<Framing> FRAMING =
            Option.choice("framing", "grading.convention.framing", List.of(Framing.values()));

    /** How the values are sent: on the judge's lines, on one line, one to a line, with commas, or as arguments. */
    public static final Option<Layout> LAYOUT =
            Option.choice("layout", "grading.convention.layout", List.of(Layout.values()));

    /** Whether a column comes before its row in the input. That is a mistake unless the user chooses it. */
    public static final Option<Boolean> COLUMN_FIRST =
            Option.flag("column-first", "grading.convention.column-first", false);

    public enum Framing {
        NONE,
        ZEROS,
        COUNT,
        KEY,
        NEGATIVE
    }

    public enum Layout {
        LINES,
        LINE,
        VALUES,
        COMMAS,
        ARGUMENTS
    }

    public static <B> Convention<B> exactly(JudgeFormat<B> format) {
        return new Convention<>(format, format.optionValues(), true);
    }

    public static <B> Convention<B> basedOn(JudgeFormat<B> format) {
        return new Convention<>(format, format.optionValues(), false);
    }

    public <T> Convention<B> with(Option<T> option, T value) {
        return new Convention<>(format, values.with(option, value), exact);
    }

    public Convention<B> overriddenBy(OptionValues parts) {
        return new Convention<>(format, values.overriddenBy(parts), exact);
    }

    /** The format in which the program's answers are graded. */
    public JudgeFormat<B> answerFormat() {
        return exact ? format : format.withOptions(values);
    }

    public boolean usesArguments() {
        return values.is(LAYOUT, Layout.ARGUMENTS);
    }

    /** Whether the program expects to be told how many boards there are, and so must be right for several. */
    public boolean readsSeveralBoards() {
        return !values.is(FRAMING, Framing.NONE) && !values.is(FRAMING, Framing.KEY);
    }
}
