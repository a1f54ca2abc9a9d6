package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import java.util.List;

/** Says what there is to know about a board, for {@code analyze}. */
public interface Analyzer<B> {
    List<Option> options();

    /** Whether it never searches, so that many files can be analysed side by side without one taking time from another. */
    default boolean isQuick() {
        return false;
    }

    Analysis analyze(B board, Request<B> request, TaskMonitor monitor) throws BadInputException;

    /**
     * What is asked about a board, and where it came from.
     *
     * @param number its place in its input, from 1
     * @param warnings those of reading that input
     */
    record Request<B>(JudgeFormat<B> format, OptionValues optionValues, int number, List<Message> warnings) {}
}
