package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Puzzle;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;

/** Each figure of the puzzle's {@link PrintLayout} in a file of its own, and a text file that lists their captions. */
final class FigureFilesLayout extends ExportLayout {
    FigureFilesLayout(ExportFormat format, OptionValues chosen) {
        super(format, chosen, OptionValues.DEFAULTS);
        offer(ExportOptions.SEPARATE_FILES);
    }

    @Override
    List<Option<?>> puzzleOptions(Puzzle<?> puzzle) {
        return puzzle.printLayout().orElseThrow().figureOptions();
    }

    @Override
    public <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException {
        Document<B> document = source.document();
        PreparedExport export = new PreparedExport(this, BookLayout.title(document, values));
        PrintLayout.Request request = BookLayout.request(this, document, export);
        List<PrintLayout.FigureFile> figures =
                document.puzzle().printLayout().orElseThrow().figureFiles(document.boards(), request, monitor);
        figures.forEach(figure -> export.addPicture(figure.name(), figure.page(), figure::text));
        export.addFile("-captions.txt", List.of(), (out, stem, writing) -> {
            StringJoiner captions = new StringJoiner("\n");
            figures.forEach(figure ->
                    captions.add(stem + "-" + figure.name() + "." + format.suffix() + "\n" + figure.text() + "\n"));
            out.write(captions.toString().getBytes(StandardCharsets.UTF_8));
        });
        return export;
    }
}
