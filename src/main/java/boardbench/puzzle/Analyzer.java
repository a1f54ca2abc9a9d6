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

    /** An analyzer that never runs a time-limited search, so that files can be analysed in parallel with the same results. */
    interface Quick<B> extends Analyzer<B> {}

    Analysis analyze(B board, Request request, TaskMonitor monitor) throws BadInputException;

    /**
     * The options of an analysis, and facts about the input that the board came from.
     *
     * @param number the position of the board in its input, counted from 1
     * @param warnings the warnings from reading that input
     */
    record Request(OptionValues optionValues, int number, List<Message> warnings) {}

    /** An analyzer that also has something to say about a board together with the others of its input. */
    interface Comparing<B> extends Analyzer<B> {
        void addComparison(List<B> boards, int index, Analysis analysis);
    }
}
