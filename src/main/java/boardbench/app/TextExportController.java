package boardbench.app;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.AnswerWriter;
import boardbench.document.AtomicFileWriter;
import boardbench.document.Document;
import boardbench.document.DocumentFileType;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.NativeFileFormat;
import boardbench.puzzle.Solution;
import boardbench.text.FieldWriter;
import boardbench.text.LimitedOutputStream;
import boardbench.ui.session.JobRunner;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** Work leaving the program in other forms: on the clipboard, as a judge's input, as CSV, or as answers. */
record TextExportController(SaveFileChooser fileChooser, Dialogs dialogs) {
    /** Larger boards go to the clipboard as text alone. */
    private static final int MAX_TABLE_LENGTH = 100_000;

    /**
     * Copies the board on show. Tabs part its cells, which suits judges and spreadsheets alike. What no judge's input can
     * hold is copied as the puzzle's own kind of record, if it has one.
     */
    <B> void copyBoard(PuzzleTab<B> tab) {
        Document<B> document = tab.session().document();
        try {
            document.format().requireWritable(document.board());
        } catch (BadInputException e) {
            document.puzzle()
                    .nativeFormat()
                    .ifPresentOrElse(
                            archive -> copyRecord(tab, archive),
                            () -> tab.notifications()
                                    .showError(Message.of(
                                            "app.copy.refused", e.problem().message())));
            return;
        }
        FieldWriter.Content board = out -> document.format().write(List.of(document.board()), out);
        String text = FieldWriter.writeToString(FieldWriter.Separator.TAB, board);
        ClipboardContent content = new ClipboardContent();
        content.putString(text);
        if (text.length() <= MAX_TABLE_LENGTH) {
            // A judge's compact rows are single words, so a spreadsheet needs the table to get a cell for each symbol.
            String rows = FieldWriter.writeToString(FieldWriter.Separator.COMMA, board)
                    .lines()
                    .map(row -> "<tr><td>" + row.replace(",", "</td><td>") + "</td></tr>")
                    .collect(Collectors.joining());
            content.putHtml("<table>" + rows + "</table>");
        }
        Clipboard.getSystemClipboard().setContent(content);
        tab.statusMessageProperty().set(Messages.format("app.copied"));
    }

    private static <B> void copyRecord(PuzzleTab<B> tab, NativeFileFormat<B> archive) {
        ClipboardContent content = new ClipboardContent();
        content.putString(FieldWriter.writeToString(
                FieldWriter.Separator.SPACE,
                out -> archive.write(List.of(tab.session().board()), out)));
        Clipboard.getSystemClipboard().setContent(content);
        tab.statusMessageProperty()
                .set(Messages.format("app.copied.record", archive.suffix().toUpperCase(Locale.ROOT)));
    }

    <B> void boards(PuzzleTab<B> tab, DocumentFileType kind) {
        Document<B> document = tab.session().document();
        fileChooser
                .pick(tab, "-input", kind.suffix())
                .filter(file -> mayReplace(tab, file))
                .ifPresent(file -> write(tab, file, monitor -> kind.save(document, file)));
    }

    /** Writes the answers to all the boards of a tab. */
    <B> void answers(PuzzleTab<B> tab) {
        Document<B> document = tab.session().document();
        if (document.boards().size() == 1) {
            answer(tab);
            return;
        }
        text(tab, (out, monitor) -> {
            List<AnswerWriter.Unanswered> left =
                    AnswerWriter.write(document.puzzle().solver(), document.format(), document.boards(), monitor, out);
            if (!left.isEmpty()) {
                throw new IOException(Messages.format(
                        "app.export.unanswered",
                        left.get(0).board(),
                        left.get(0).verdict().detail()));
            }
        });
    }

    /** Writes the answer to the board on show. */
    void answer(PuzzleTab<?> tab) {
        Solution<?> solution = tab.session().solutions().solution();
        text(tab, (out, monitor) -> solution.write(out));
    }

    private interface Writer {
        void write(FieldWriter out, TaskMonitor monitor) throws IOException;
    }

    private void text(PuzzleTab<?> tab, Writer writer) {
        fileChooser
                .pick(tab, "-answer", "txt")
                .filter(file -> mayReplace(tab, file))
                .ifPresent(file -> write(tab, file, monitor -> {
                    AtomicFileWriter.write(
                            file,
                            out -> FieldWriter.write(
                                    new LimitedOutputStream(out, Long.MAX_VALUE, monitor),
                                    FieldWriter.Separator.SPACE,
                                    sink -> writer.write(sink, monitor)));
                    return file;
                }));
    }

    /** The file that the work was read from may hold more than the tab does, such as titles or other records. */
    private boolean mayReplace(PuzzleTab<?> tab, Path file) {
        SourceFile sourceFile = tab.session().openDocument().saveState().sourceFile();
        if (sourceFile == null || !sourceFile.file().equals(file)) {
            return true;
        }
        Message question = Message.of("app.replace", FileNames.of(file));
        return dialogs.ask(question, Message.of("app.replace.source"), "app.replace.yes", "ui.cancel")
                .equals("app.replace.yes");
    }

    /** Writes a file in the background, and reports how that ended. */
    static <T> void write(PuzzleTab<?> tab, Path file, JobRunner.Work<T> work) {
        String name = FileNames.of(file);
        tab.session()
                .jobs()
                .start(
                        Message.of("app.job.write", name),
                        TaskMonitor.unlimited(),
                        work,
                        done -> tab.notifications().showInfo(Message.of("app.exported", name)),
                        SaveFileChooser.failure(tab, file));
    }
}
