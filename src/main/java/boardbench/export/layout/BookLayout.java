package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.draw.Palette;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** The pages of the puzzle's own {@link PrintLayout}. */
final class BookLayout extends ExportLayout {
    static final OptionValues PRINTED =
            OptionValues.of(ExportOptions.PALETTE, Palette.PRINT).with(ExportOptions.RULERS, false);

    BookLayout(Puzzle<?> puzzle, OptionValues chosen) {
        super(ExportFormat.PDF, chosen, PRINTED.with(ExportOptions.PER_PAGE, 4));
        offer(ExportOptions.PAPER);
        if (puzzle.printLayout().orElseThrow().isGrid(chosen, chosen.has(ExportOptions.PER_PAGE))) {
            offer(ExportOptions.PER_PAGE);
        }
    }

    @Override
    List<Option<?>> puzzleOptions(Puzzle<?> puzzle) {
        PrintLayout<?> layout = puzzle.printLayout().orElseThrow();
        return Stream.concat(layout.dialogOptions().stream(), layout.options().stream())
                .toList();
    }

    @Override
    public boolean printsAllBoards() {
        return true;
    }

    @Override
    public <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException {
        Document<B> document = source.document();
        PreparedExport export = new PreparedExport(this, title(document, values));
        export.addPdf(document.puzzle()
                .printLayout()
                .orElseThrow()
                .pages(document.boards(), request(this, document, export), monitor));
        return export;
    }

    /** The title that the print layout finds in a document, or else the puzzle's. */
    static <B> Message title(Document<B> document, OptionValues values) {
        String title = document.puzzle()
                .printLayout()
                .orElseThrow()
                .documentTitle(document.boards(), document.selected(), values);
        return title.isEmpty() ? document.puzzle().title() : Message.verbatim(title);
    }

    static PrintLayout.Request request(ExportLayout layout, Document<?> document, PreparedExport export) {
        OptionValues values = layout.values;
        int perPage = layout.offers(ExportOptions.PER_PAGE) ? values.get(ExportOptions.PER_PAGE) : 0;
        return new PrintLayout.Request(
                values.get(ExportOptions.TITLE),
                values.get(ExportOptions.RULERS),
                perPage,
                document.selected(),
                values,
                layout.pageBuilder,
                export::warn);
    }
}
