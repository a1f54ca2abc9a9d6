package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.text.FieldWriter;
import java.io.IOException;

/** What became of a board. Neither the answer nor the trace is worked out before it is asked for. */
public interface Solution {
    Verdict verdict();

    /** Writes the answer as the judge wants it; nothing unless the board was solved. */
    void write(FieldWriter out) throws IOException;

    /** The run that led to the verdict, drawn as {@code view} says. This is called whenever the view changes. */
    Trace trace(OptionValues view);

    /** Refuses a view that asks for something that this board does not have. */
    default void requireShowable(OptionValues view) throws BadInputException {}
}
