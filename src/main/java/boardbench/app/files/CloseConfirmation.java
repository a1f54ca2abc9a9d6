package boardbench.app.files;

import boardbench.app.files.Prompts.Answer;
import boardbench.document.Document;
import boardbench.i18n.Message;
import boardbench.ui.session.Job;
import boardbench.ui.tab.PuzzleTab;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.concurrent.Worker;

/** Asks about everything that closing some windows would lose: running exports first, and then unsaved documents. */
public final class CloseConfirmation {
    private final Workspaces windows;
    private final List<Workspace> closing;

    /** The documents that the user agreed to discard. A later edit makes a new document, and so a new question. */
    private final Set<Document<?>> discarded = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<Job<?>> abandonedExports = new HashSet<>();

    public CloseConfirmation(Workspaces windows, List<Workspace> closing) {
        this.windows = windows;
        this.closing = closing;
    }

    /** Runs {@code close} once nothing is left to ask. If the user cancels, or a save or an export fails, it never runs. */
    public void confirm(Runnable close) {
        for (Workspace window : closing) {
            for (Job<?> job : window.jobs().running()) {
                if (job.kind() == Job.Kind.EXPORT && !abandonedExports.contains(job)) {
                    askAboutExport(window, job, close);
                    return;
                }
            }
        }
        for (Workspace window : closing) {
            for (PuzzleTab<?> tab : window.allTabs()) {
                if (windows.all().contains(window)
                        && tab.session().openDocument().isUnsaved()
                        && !discarded.contains(tab.session().document())) {
                    new SaveController(windows, window).confirmDiscard(tab, () -> {
                        discarded.add(tab.session().document());
                        confirm(close);
                    });
                    return;
                }
            }
        }
        close.run();
    }

    private void askAboutExport(Workspace window, Job<?> export, Runnable close) {
        switch (window.prompts()
                .ask(
                        Message.of("app.exporting"),
                        Message.of("app.exporting.detail", export.description()),
                        Answer.FINISH_EXPORT,
                        Answer.STOP_EXPORT,
                        Answer.CANCEL)) {
            case FINISH_EXPORT ->
                export.stateProperty().subscribe(state -> {
                    if (state == Worker.State.SUCCEEDED) {
                        Platform.runLater(() -> confirm(close));
                    }
                });
            case STOP_EXPORT -> {
                abandonedExports.add(export);
                confirm(close);
            }
            default -> {}
        }
    }
}
