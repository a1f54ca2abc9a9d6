package boardbench.ui.session;

import boardbench.option.OptionValues;
import boardbench.puzzle.Trace;
import java.util.function.ToIntFunction;

/**
 * Where the player goes once a board is solved.
 *
 * @param selection chooses among the traces of the board
 * @param step chooses the step from the new trace, whose length is not known before
 */
public record TracePosition(OptionValues selection, ToIntFunction<Trace> step) {
    /** The step that best shows an edit. */
    public static final TracePosition EDITING = new TracePosition(OptionValues.DEFAULTS, Trace::editingStep);

    public static final TracePosition END = new TracePosition(OptionValues.DEFAULTS, Trace::length);

    public static TracePosition at(OptionValues selection, int step) {
        return new TracePosition(selection, trace -> step);
    }
}
