package boardbench.app;

import boardbench.document.FileHash;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.SaveState;
import boardbench.ui.tab.PuzzleTab;
import java.util.HashMap;
import java.util.Map;

/** Checks whether another program has changed the files of a window. It runs when the window gains the focus. */
final class ExternalChangeChecker {
    private final MainWindow window;

    /** The state of each file when the user was last asked about it, so that one change causes one question. */
    private final Map<PuzzleTab<?>, SourceFile> alreadyAsked = new HashMap<>();

    private boolean asking;

    ExternalChangeChecker(MainWindow window) {
        this.window = window;
    }

    void check() {
        for (PuzzleTab<?> tab : window.tabs().all()) {
            SourceFile known = tab.session().openDocument().saveState().sourceFile();
            if (known != null) {
                window.jobs()
                        .enqueue(
                                Message.of("app.job.check"),
                                monitor -> known.withHash(FileHash.onDisk(known.file())),
                                onDisk -> compare(tab, known, onDisk),
                                JobRunner.FailureHandler.UNEXPECTED);
            }
        }
    }

    private void compare(PuzzleTab<?> tab, SourceFile known, SourceFile onDisk) {
        SaveState<?> state = tab.session().openDocument().saveState();
        boolean changed =
                !onDisk.equals(known) && !onDisk.equals(alreadyAsked.get(tab)) && known.equals(state.sourceFile());
        if (!changed || asking || !window.stage().isShowing()) {
            return;
        }
        String name = FileNames.of(known.file());
        if (onDisk.hash().equals(FileHash.ABSENT)) {
            tab.notifications().showSaveError(Message.of("app.gone", name));
        } else if (askToReload(tab, name)) {
            window.openController().reload(tab, known.file(), known.chosenCharset());
        }
        // No file holds the open document any more, so it counts as unsaved until it is saved or reloaded.
        alreadyAsked.put(tab, onDisk);
        state.markSaved(null, known);
    }

    private boolean askToReload(PuzzleTab<?> tab, String name) {
        window.select(tab);
        Message question = Message.of("app.changed", name);
        asking = true;
        String answer = tab.session().openDocument().isUnsaved()
                ? window.dialogs()
                        .ask(
                                question,
                                Message.of("app.changed.unsaved"),
                                "app.changed.keep",
                                "app.changed.reload",
                                "ui.cancel")
                : window.dialogs()
                        .ask(question, Message.of("app.changed.saved"), "app.changed.reload", "app.changed.keep");
        asking = false;
        return answer.equals("app.changed.reload");
    }
}
