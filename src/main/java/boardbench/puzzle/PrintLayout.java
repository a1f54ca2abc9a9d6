package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import java.util.List;
import java.util.function.Consumer;

/**
 * A puzzle's own layout for printed pages, such as a book. A PDF uses it unless the user asks for
 * particular steps or for another layout.
 */
public interface PrintLayout<B> {
    /** The id of an option that chooses the boards to print. Only the command line offers it. */
    String BOARDS_OPTION_ID = "games";

    /** The name of this layout in the Export dialog. */
    Message title();

    List<Option<?>> options();

    /** The options that only the Export dialog offers, because they are about what the window shows. */
    List<Option<?>> dialogOptions();

    /** The values that the Export dialog starts with, given what is selected in the current board. */
    OptionValues dialogDefaults(OptionValues selection);

    /** The options that apply to {@link #figureFiles}. */
    List<Option<?>> figureOptions();

    /** Whether the pages are a grid with a fixed number of figures. {@code perPageChosen} says that the user gave one. */
    boolean isGrid(OptionValues optionValues, boolean perPageChosen);

    /** The title for the PDF's properties if the user gave none, or an empty string. */
    String documentTitle(List<B> boards, int selected, OptionValues optionValues);

    List<Page> pages(List<B> boards, Request request, TaskMonitor monitor) throws BadInputException;

    /** The same figures as on the pages, each as a picture of its own. */
    List<FigureFile> figureFiles(List<B> boards, Request request, TaskMonitor monitor) throws BadInputException;

    /**
     * A figure to be written as a file.
     *
     * @param name the end of the file's name, without a suffix
     * @param text the figure's caption and comments
     */
    record FigureFile(String name, String text, Page page) {}

    /**
     * The settings for one print job.
     *
     * @param title the heading that the user entered, or an empty string
     * @param perPage the number of figures on a page of a grid, or 0 if the pages are no grid
     * @param selected the index of the board that the user is working on
     * @param warnings receives warnings to show to the user before printing
     */
    record Request(
            String title,
            boolean rulers,
            int perPage,
            int selected,
            OptionValues optionValues,
            PageBuilder pageBuilder,
            Consumer<Message> warnings) {}
}
