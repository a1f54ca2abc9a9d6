package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.List;
import java.util.function.Consumer;

/** A puzzle's own way of filling printed pages: a book of figures, or a sheet of puzzles. */
public interface PrintLayout<B> {
    /** What the Export dialog calls it. */
    Message title();

    /** Whether a PDF is this book unless steps are asked for. */
    boolean isDefaultForPdf();

    /** Whether its boards can have rulers. */
    default boolean hasRulers() {
        return true;
    }

    List<Option> options();

    List<Page> pages(List<B> boards, Request request, TaskMonitor monitor) throws BadInputException;

    /**
     * What the user ordered.
     *
     * @param title the heading that they gave, or nothing
     * @param warnings is told what they should know before printing
     */
    record Request(
            String title,
            boolean rulers,
            int perPage,
            OptionValues optionValues,
            PageBuilder pageBuilder,
            Consumer<Message> warnings) {}
}
