package boardbench.ui.tool;

import boardbench.puzzle.Verdict;
import java.util.Optional;

/** A tool with which the user solves a board by hand. The tab then gives nothing away, and reports the user's progress. */
public interface PlayTool extends BoardTool {
    /** How far the user has come. */
    @Override
    Optional<Verdict> verdict();

    boolean canHint();

    /** Helps with the next move. */
    void hint();

    boolean canRestart();

    /** Takes back all of the user's moves. */
    void restart();

    @Override
    default boolean hidesAnswer() {
        return true;
    }
}
