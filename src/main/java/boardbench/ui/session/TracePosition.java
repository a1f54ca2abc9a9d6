package boardbench.ui.session;

import boardbench.core.VariationPath;
import boardbench.puzzle.Trace;
import java.util.function.ToIntFunction;

/**
 * Where the player goes once a board is solved.
 *
 * @param step chooses the step from the new trace, whose length is not known before
 */
public record TracePosition(VariationPath variation, ToIntFunction<Trace> step) {
    /** The step that best shows an edit. */
    public static final TracePosition EDITING = new TracePosition(VariationPath.MAIN, Trace::editingStep);

    public static final TracePosition END = new TracePosition(VariationPath.MAIN, Trace::length);

    public static TracePosition at(VariationPath variation, int step) {
        return new TracePosition(variation, trace -> step);
    }
}
