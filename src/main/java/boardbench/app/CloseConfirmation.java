package boardbench.app;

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
final class CloseConfirmation {
    private final List<MainWindow> windows;

    /** The documents that the user agreed to discard. A later edit makes a new document, and so a new question. */
    private final Set<Document<?>> discarded = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<Job<?>> abandonedExports = new HashSet<>();

    CloseConfirmation(List<MainWindow> windows) {
        this.windows = windows;
    }

    /** Runs {@code close} once nothing is left to ask. If the user cancels, or a save or an export fails, it never runs. */
    void confirm(Runnable close) {
        for (MainWindow window : windows) {
            for (Job<?> job : window.jobs().running()) {
                if (job.kind() == Job.Kind.EXPORT && !abandonedExports.contains(job)) {
                    askAboutExport(window, job, close);
                    return;
                }
            }
        }
        for (MainWindow window : windows) {
            for (PuzzleTab<?> tab : window.tabs().all()) {
                if (window.stage().isShowing()
                        && tab.session().openDocument().isUnsaved()
                        && !discarded.contains(tab.session().document())) {
                    window.saveController().confirmDiscard(tab, () -> {
                        discarded.add(tab.session().document());
                        confirm(close);
                    });
                    return;
                }
            }
        }
        close.run();
    }

    private void askAboutExport(MainWindow window, Job<?> export, Runnable close) {
        switch (window.dialogs()
                .ask(
                        Message.of("app.exporting"),
                        Message.of("app.exporting.detail", export.description()),
                        "app.exporting.wait",
                        "app.exporting.stop",
                        "ui.cancel")) {
            case "app.exporting.wait" ->
                export.stateProperty().subscribe(state -> {
                    if (state == Worker.State.SUCCEEDED) {
                        Platform.runLater(() -> confirm(close));
                    }
                });
            case "app.exporting.stop" -> {
                abandonedExports.add(export);
                confirm(close);
            }
            default -> {}
        }
    }
}
