package boardbench.app;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.board.text.CappedStream;
import boardbench.board.text.Sink;
import boardbench.document.Answers;
import boardbench.document.Document;
import boardbench.document.FileKind;
import boardbench.document.FileNames;
import boardbench.document.Origin;
import boardbench.document.SafeFile;
import boardbench.puzzle.Archive;
import boardbench.puzzle.Solution;
import boardbench.ui.Jobs;
import boardbench.ui.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** Work leaving the program in other forms: on the clipboard, as a judge's input, as CSV, or as answers. */
record Exporting(Targets targets, Prompts prompts) {
    /** Larger boards go to the clipboard as text alone. */
    private static final int LONGEST_TABLE = 100_000;

    /**
     * Copies the board on show. Tabs part its cells, which suits judges and spreadsheets alike. What no judge's input can
     * hold is copied as the puzzle's own kind of record, if it has one.
     */
    <B> void copyBoard(Workbench<B> tab) {
        Document<B> document = tab.session().document();
        try {
            document.format().requireWritable(document.board());
        } catch (BadInputException e) {
            document.puzzle()
                    .archive()
                    .ifPresentOrElse(
                            archive -> copyRecord(tab, archive),
                            () -> tab.notices()
                                    .error(Message.of(
                                            "app.copy.refused", e.problem().message())));
            return;
        }
        Sink.Content board = out -> document.format().write(List.of(document.board()), out);
        String text = Sink.text(Sink.Separator.TAB, board);
        ClipboardContent content = new ClipboardContent();
        content.putString(text);
        if (text.length() <= LONGEST_TABLE) {
            // A judge's compact rows are single words, so a spreadsheet needs the table to get a cell for each symbol.
            String rows = Sink.text(Sink.Separator.COMMA, board)
                    .lines()
                    .map(row -> "<tr><td>" + row.replace(",", "</td><td>") + "</td></tr>")
                    .collect(Collectors.joining());
            content.putHtml("<table>" + rows + "</table>");
        }
        Clipboard.getSystemClipboard().setContent(content);
        tab.source().set(Words.of("app.copied"));
    }

    private static <B> void copyRecord(Workbench<B> tab, Archive<B> archive) {
        ClipboardContent content = new ClipboardContent();
        content.putString(Sink.text(
                Sink.Separator.SPACE, out -> archive.write(List.of(tab.session().board()), out)));
        Clipboard.getSystemClipboard().setContent(content);
        tab.source().set(Words.of("app.copied.record", archive.suffix().toUpperCase(Locale.ROOT)));
    }

    <B> void boards(Workbench<B> tab, FileKind kind) {
        Document<B> document = tab.session().document();
        targets.pick(tab, "-input", kind.suffix())
                .filter(file -> mayReplace(tab, file))
                .ifPresent(file -> write(tab, file, budget -> kind.save(document, file)));
    }

    /** Writes the answers to all the boards of a tab. */
    <B> void answers(Workbench<B> tab) {
        Document<B> document = tab.session().document();
        if (document.boards().size() == 1) {
            answer(tab);
            return;
        }
        text(tab, (out, budget) -> {
            List<Answers.Unanswered> left = Answers.write(document.format(), document.boards(), budget, out);
            if (!left.isEmpty()) {
                throw new IOException(Words.of(
                        "app.export.unanswered",
                        left.get(0).board(),
                        left.get(0).verdict().detail()));
            }
        });
    }

    /** Writes the answer to the board on show. */
    void answer(Workbench<?> tab) {
        Solution solution = tab.session().solution();
        text(tab, (out, budget) -> solution.write(out));
    }

    private interface Writer {
        void write(Sink out, Budget budget) throws IOException;
    }

    private void text(Workbench<?> tab, Writer writer) {
        targets.pick(tab, "-answer", "txt")
                .filter(file -> mayReplace(tab, file))
                .ifPresent(file -> write(tab, file, budget -> {
                    SafeFile.write(
                            file,
                            out -> Sink.write(
                                    new CappedStream(out, Long.MAX_VALUE, budget),
                                    Sink.Separator.SPACE,
                                    sink -> writer.write(sink, budget)));
                    return file;
                }));
    }

    /** The file that the work was read from may hold more than the tab does, such as titles or other records. */
    private boolean mayReplace(Workbench<?> tab, Path file) {
        Origin origin = tab.session().origin();
        if (origin == null || !origin.file().equals(file)) {
            return true;
        }
        Message question = Message.of("app.replace", FileNames.of(file));
        return prompts.ask(question, Message.of("app.replace.source"), "app.replace.yes", "ui.cancel")
                .equals("app.replace.yes");
    }

    /** Writes a file in the background, and reports how that ended. */
    static <T> void write(Workbench<?> tab, Path file, Jobs.Work<T> work) {
        String name = FileNames.of(file);
        tab.session()
                .jobs()
                .start(
                        Message.of("app.job.write", name),
                        Budget.unlimited(),
                        work,
                        done -> tab.notices().news(Message.of("app.exported", name)),
                        Targets.failure(tab, file));
    }
}
