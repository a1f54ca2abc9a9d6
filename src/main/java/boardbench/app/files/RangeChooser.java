package boardbench.app.files;

import boardbench.core.CellRange;
import boardbench.core.TaskMonitor;
import boardbench.document.DocumentReader;
import boardbench.document.FileNames;
import boardbench.document.ReadResult;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.text.DecodedText;
import boardbench.text.grid.Sheet;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.JobRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Loads a sheet in the background, and lets the user choose the board's cells in a preview. */
public record RangeChooser(Workspace window) {
    private record Loaded(DecodedText text, Sheet sheet) {}

    public static boolean mayBeSheet(Path file) {
        return Stream.of("csv", "tsv", "xlsx", "txt").anyMatch(suffix -> FileNames.hasSuffix(file, suffix));
    }

    static NotificationCard.Link link(Runnable choose) {
        return new NotificationCard.Link(Messages.format("sheet.choose"), choose);
    }

    /** The first reader if its boards are grids, and otherwise all that read grids. */
    static List<DocumentReader<?>> gridReaders(List<DocumentReader<?>> readers) {
        return readers.get(0).format().gridParser().isPresent()
                ? readers.subList(0, 1)
                : readers.stream()
                        .filter(reader -> reader.format().gridParser().isPresent())
                        .toList();
    }

    /**
     * Passes on the chosen range, or nothing if the user cancels or the sheet cannot be loaded.
     *
     * @param offered the ranges to offer; the first is selected
     */
    void choose(
            Message name,
            JobRunner.Work<DecodedText> load,
            List<DocumentReader<?>> readers,
            List<CellRange> offered,
            Consumer<Optional<CellRange>> then) {
        window.jobs()
                .start(
                        Message.of("app.job.read", name),
                        TaskMonitor.unlimited(),
                        monitor -> {
                            DecodedText text = load.run(monitor);
                            return new Loaded(text, Sheet.of(text.content()));
                        },
                        loaded -> then.accept(window.prompts().chooseRange(name, loaded.sheet(), offered, range -> {
                            ReadResult<?> result = DocumentReader.readAny(loaded.text(), range, readers)
                                    .get(0);
                            return Message.of(
                                    "sheet.preview.result",
                                    range.rows(),
                                    range.columns(),
                                    result.puzzle().title(),
                                    result.boards().size());
                        })),
                        problem -> {
                            window.currentTab().notifications().showError(problem.withSource(name));
                            then.accept(Optional.empty());
                        });
    }
}
