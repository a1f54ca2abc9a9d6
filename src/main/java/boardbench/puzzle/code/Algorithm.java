package boardbench.puzzle.code;

import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import java.util.Optional;

/**
 * An algorithm that the Code page lists and runs line by line.
 *
 * @param <B> the board
 */
public interface Algorithm<B> {
    /** The program for a judge's format. */
    SampleProgram program(JudgeFormat<B> format);

    /** The name that tells this algorithm from the puzzle's others. */
    Message title();

    /** Why the program cannot be run line by line on a board, or empty if it can. */
    Optional<Message> unsupportedReason(B board);

    /** A trace with one step for each line that runs. The board must have no {@link #unsupportedReason}. */
    CodeTrace trace(B board, JudgeFormat<B> format, OptionValues view);
}
