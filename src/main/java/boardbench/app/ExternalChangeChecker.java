package boardbench.app;

import boardbench.document.FileHash;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.ui.session.JobRunner;
import boardbench.ui.tab.PuzzleTab;
import java.util.HashMap;
import java.util.Map;

/** Notices, when the window regains the focus, that another program has changed a tab's file. */
final class ExternalChangeChecker {
    private final PuzzleTabs tabs;
    private final Dialogs dialogs;
    private final OpenController openController;

    /** What each file held when the user chose to keep their own work, so that they are asked once. */
    private final Map<PuzzleTab<?>, SourceFile> declined = new HashMap<>();

    private boolean asking;

    ExternalChangeChecker(PuzzleTabs tabs, Dialogs dialogs, OpenController openController) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.openController = openController;
    }

    void check() {
        for (PuzzleTab<?> tab : tabs.all()) {
            SourceFile sourceFile = tab.session().openDocument().saveState().sourceFile();
            if (sourceFile != null) {
                tab.session()
                        .jobs()
                        .enqueue(
                                Message.of("app.job.check"),
                                monitor -> sourceFile.withHash(FileHash.onDisk(sourceFile.file())),
                                found -> compare(tab, sourceFile, found),
                                JobRunner.FailureHandler.UNEXPECTED);
            }
        }
    }

    private void compare(PuzzleTab<?> tab, SourceFile known, SourceFile found) {
        if (asking
                || found.equals(known)
                || found.equals(declined.get(tab))
                || !known.equals(tab.session().openDocument().saveState().sourceFile())) {
            return;
        }
        String name = FileNames.of(known.file());
        if (found.hash().equals(FileHash.ABSENT)) {
            tab.notifications().showWarning(Message.of("app.gone", name));
        } else if (wantsReload(tab, name)) {
            openController.reload(tab, known.file(), null);
        }
        // The work on show is in no file now. If reloading fails it stays, and stays marked.
        declined.put(tab, found);
        tab.session().openDocument().saveState().markSaved(null, known);
    }

    private boolean wantsReload(PuzzleTab<?> tab, String name) {
        tabs.select(tab);
        asking = true;
        try {
            Message question = Message.of("app.changed", name);
            // Enter must not be what loses unsaved work.
            return tab.session().openDocument().isUnsaved()
                    ? dialogs.ask(
                                    question,
                                    Message.of("app.changed.unsaved"),
                                    "app.changed.keep",
                                    "app.changed.reload",
                                    "ui.cancel")
                            .equals("app.changed.reload")
                    : dialogs.ask(question, Message.of("app.changed.saved"), "app.changed.reload", "app.changed.keep")
                            .equals("app.changed.reload");
        } finally {
            asking = false;
        }
    }
}
