package boardbench.puzzle;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import java.util.List;

/** Says what there is to know about a board, for {@code analyze}. */
public interface Analyst<B> {
    List<Option> options();

    /** Whether it never searches, so that many files can be analysed side by side without one taking time from another. */
    default boolean isQuick() {
        return false;
    }

    Analysis analyze(B board, Question<B> question, Budget budget) throws BadInputException;

    /**
     * What is asked about a board, and where it came from.
     *
     * @param number its place in its input, from 1
     * @param warnings those of reading that input
     */
    record Question<B>(Format<B> format, Choices choices, int number, List<Message> warnings) {}
}
