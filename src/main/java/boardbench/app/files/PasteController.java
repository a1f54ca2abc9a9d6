package boardbench.app.files;

import boardbench.core.BadInputException;
import boardbench.core.CellRange;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.DocumentReader;
import boardbench.document.ReadResult;
import boardbench.i18n.Message;
import boardbench.puzzle.Puzzle;
import boardbench.text.DecodedText;
import boardbench.text.grid.Sheet;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.ViewSettings;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/** Handles what is pasted or dropped: files are opened, and text is added to a tab as further boards. */
public record PasteController(Workspaces windows, Workspace window) {
    private static final Message SOURCE_NAME = Message.of("app.pasted");

    /** The pasted text as every puzzle that it fits, and why it does not fit the current tab, if it does not. */
    private record Parsed(LoadedInput input, Optional<InputProblem> currentTabError) {}

    public void receive(Clipboard clipboard) {
        if (clipboard.hasFiles()) {
            new OpenController(windows, window)
                    .openFiles(clipboard.getFiles().stream().map(File::toPath).toList(), () -> {});
        } else if (clipboard.hasString()) {
            paste(clipboard.getString());
        } else {
            window.currentTab().notifications().showWarning(Message.of("app.paste.empty"));
        }
    }

    public void paste(String text) {
        PuzzleTab<?> tab = window.currentTab();
        if (tab.session().openDocument().isReadOnly()) {
            tab.notifications().showInfo(Message.of("app.paste.locked", ViewSettings.UNLOCK_SHORTCUT.getDisplayText()));
            return;
        }
        read(
                text,
                null,
                window.readers(),
                parsed -> choosePuzzle(parsed, tab).ifPresent(result -> add(text, parsed.input(), result)));
    }

    private void read(
            String text, @Nullable CellRange range, List<DocumentReader<?>> readers, Consumer<Parsed> onRead) {
        NotificationCard notifications = window.currentTab().notifications();
        window.jobs()
                .start(
                        Message.of("app.job.read", SOURCE_NAME),
                        TaskMonitor.unlimited(),
                        monitor -> parse(DecodedText.of(text), range, readers),
                        onRead,
                        problem -> {
                            Runnable choose =
                                    () -> chooseRange(text, RangeChooser.gridReaders(readers), List.of(), () -> {});
                            if (Sheet.isDelimited(text)) {
                                notifications.showError(problem.withSource(SOURCE_NAME), RangeChooser.link(choose));
                            } else {
                                notifications.showError(problem.withSource(SOURCE_NAME));
                            }
                        });
    }

    /** Adds the cells that the user chooses. {@code beforeAdding} runs only if they can be read. */
    private void chooseRange(
            String text, List<DocumentReader<?>> readers, List<CellRange> offered, Runnable beforeAdding) {
        Consumer<CellRange> onChosen = range -> read(text, range, readers, parsed -> {
            beforeAdding.run();
            add(text, parsed.input(), parsed.input().results().get(0));
        });
        new RangeChooser(window)
                .choose(
                        SOURCE_NAME,
                        monitor -> DecodedText.of(text),
                        readers,
                        offered,
                        choice -> choice.ifPresent(onChosen));
    }

    /** The first reader is that of the current tab. */
    private static Parsed parse(DecodedText text, @Nullable CellRange range, List<DocumentReader<?>> readers)
            throws BadInputException {
        LoadedInput input = new LoadedInput(SOURCE_NAME, null, false, DocumentReader.readAny(text, range, readers));
        ReadResult<?> first = input.results().get(0);
        if (first.source().isJudgeInput()
                && !first.puzzle().id().equals(readers.get(0).puzzle().id())) {
            try {
                readers.get(0).read(text, range).document();
            } catch (BadInputException e) {
                return new Parsed(input, Optional.of(e.problem()));
            }
        }
        return new Parsed(input, Optional.empty());
    }

    /** Text goes to another tab only if the user agrees. */
    private Optional<ReadResult<?>> choosePuzzle(Parsed parsed, PuzzleTab<?> tab) {
        ReadResult<?> first = parsed.input().results().get(0);
        Puzzle<?> current = tab.session().puzzle();
        if (first.puzzle().id().equals(current.id())) {
            return Optional.of(first);
        }
        Message explanation = parsed.currentTabError()
                .map(problem -> Message.of("app.paste.otherTab.reason", current.title(), problem.withLine()))
                .orElse(Message.of("app.paste.otherTab.detail", current.title()));
        return parsed.input()
                .askForPuzzle(window.prompts(), Message.of("app.paste.otherTab"), explanation, "app.paste.addTo");
    }

    private <B> void add(String text, LoadedInput input, ReadResult<B> result) {
        List<DocumentReader<?>> readers = List.of(result.reader());
        if (!result.source().readings().isEmpty()) {
            chooseRange(text, readers, result.source().readings(), () -> {});
            return;
        }
        PuzzleTab<B> tab = window.tabOf(result.puzzle());
        window.select(tab);
        tab.session().openDocument().addBoards(LoadedInput.documentOf(result));
        Document<B> afterPaste = tab.session().document();
        Runnable undoPaste = () -> {
            if (tab.session().document().hasSameContent(afterPaste)) {
                tab.session().openDocument().undo();
            }
        };
        List<NotificationCard.Link> corrections = LoadedInput.isPartOfSheet(result)
                ? List.of(RangeChooser.link(() -> chooseRange(text, readers, List.of(), undoPaste)))
                : List.of();
        input.report(tab, result, window.prompts(), corrections, other -> {
            undoPaste.run();
            add(text, input, other);
        });
    }
}
