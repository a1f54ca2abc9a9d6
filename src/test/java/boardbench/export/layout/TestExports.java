package boardbench.export.layout;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.export.format.ExportFormat;
import boardbench.option.OptionValues;
import java.io.IOException;
import java.nio.file.Path;

/** Makes exports without the command line. */
final class TestExports {
    private TestExports() {}

    /** Writes the format that the file's suffix names. */
    static PreparedExport write(Path file, String puzzle, String input, OptionValues options)
            throws BadInputException, IOException {
        Document<?> document = Cases.read(Cases.puzzle(puzzle), input).document();
        PreparedExport export = ExportLayout.of(ExportFormat.of(file).orElseThrow(), document.puzzle(), options)
                .prepare(new ExportSource<>(document, TaskMonitor.DEFAULT_TIME_LIMIT), TaskMonitor.unlimited());
        export.write(file, TaskMonitor.unlimited());
        return export;
    }
}
