package boardbench.puzzle;

import boardbench.option.OptionValues;
import boardbench.text.FieldWriter;
import java.io.IOException;

/**
 * The result of solving a board. The answer's text and the trace are computed only when they are requested.
 *
 * @param <T> the trace that shows the algorithm step by step
 */
public interface Solution<T extends Trace> {
    Verdict verdict();

    /** Writes the answer in the judge's format. Writes nothing if the board was not solved. */
    void write(FieldWriter out) throws IOException;

    /** The steps that led to the verdict, drawn with the given view options. If a board has several traces, they select one. */
    T trace(OptionValues view);

    /** Gives the same trace as {@link #trace}, but may reuse the work of an earlier one. */
    default T retrace(OptionValues view, T previous) {
        return trace(view);
    }
}
