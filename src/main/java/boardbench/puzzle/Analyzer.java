package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import java.util.List;

/** Analyses a board for the {@code analyze} command. */
public interface Analyzer<B> {
    List<Option<?>> options();

    /**
     * Whether the analysis never runs a time-limited search. If so, files can be analysed in parallel without affecting
     * each other's results.
     */
    default boolean isQuick() {
        return false;
    }

    Analysis analyze(B board, Request request, TaskMonitor monitor) throws BadInputException;

    /**
     * The options of an analysis, and facts about the input that the board came from.
     *
     * @param number the position of the board in its input, counted from 1
     * @param warnings the warnings from reading that input
     */
    record Request(OptionValues optionValues, int number, List<Message> warnings) {}
}
