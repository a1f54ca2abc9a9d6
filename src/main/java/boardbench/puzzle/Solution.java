package boardbench.puzzle;

import boardbench.board.BadInputException;
import boardbench.board.text.Sink;
import java.io.IOException;

/** What became of a board. Neither the answer nor the trace is worked out before it is asked for. */
public interface Solution {
    Verdict verdict();

    /** Writes the answer as the judge wants it; nothing unless the board was solved. */
    void write(Sink out) throws IOException;

    /** The run that led to the verdict, drawn as {@code view} says. This is called whenever the view changes. */
    Trace trace(Choices view);

    /** Refuses a view that asks for something that this board does not have. */
    default void requireShowable(Choices view) throws BadInputException {}
}
