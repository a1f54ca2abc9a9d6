package boardbench.puzzle;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.draw.Page;
import boardbench.draw.Press;
import java.util.List;
import java.util.function.Consumer;

/** A puzzle's own way of filling printed pages: a book of figures, or a sheet of puzzles. */
public interface Book<B> {
    /** What the Export dialog calls it. */
    Message title();

    /** Whether a PDF is this book unless steps are asked for. */
    boolean isUsual();

    /** Whether its boards can have rulers. */
    default boolean hasRulers() {
        return true;
    }

    List<Option> options();

    List<Page> pages(List<B> boards, Order order, Budget budget) throws BadInputException;

    /**
     * What the user ordered.
     *
     * @param title the heading that they gave, or nothing
     * @param warnings is told what they should know before printing
     */
    record Order(String title, boolean rulers, int perPage, Choices choices, Press press, Consumer<Message> warnings) {}
}
