package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.List;
import java.util.function.Consumer;

/**
 * A puzzle's own layout for printed pages, such as a book of Go figures. A PDF uses it unless the user asks for
 * particular steps or for another layout.
 */
public interface PrintLayout<B> {
    /** The name of this layout in the Export dialog. */
    Message title();

    List<Option> options();

    List<Page> pages(List<B> boards, Request request, TaskMonitor monitor) throws BadInputException;

    /**
     * The settings for one print job.
     *
     * @param title the heading that the user entered, or an empty string
     * @param warnings receives warnings to show to the user before printing
     */
    record Request(
            String title,
            boolean rulers,
            int perPage,
            OptionValues optionValues,
            PageBuilder pageBuilder,
            Consumer<Message> warnings) {}
}
