package boardbench.app;

import boardbench.board.Message;
import boardbench.document.FileNames;
import boardbench.document.Fingerprint;
import boardbench.document.Origin;
import boardbench.ui.Jobs;
import boardbench.ui.Workbench;
import java.util.HashMap;
import java.util.Map;

/** Notices, when the window regains the focus, that another program has changed a tab's file. */
final class DiskWatch {
    private final Tabs tabs;
    private final Prompts prompts;
    private final Opening opening;

    /** What each file held when the user chose to keep their own work, so that they are asked once. */
    private final Map<Workbench<?>, Origin> declined = new HashMap<>();

    private boolean asking;

    DiskWatch(Tabs tabs, Prompts prompts, Opening opening) {
        this.tabs = tabs;
        this.prompts = prompts;
        this.opening = opening;
    }

    void check() {
        for (Workbench<?> tab : tabs.all()) {
            Origin origin = tab.session().origin();
            if (origin != null) {
                tab.session()
                        .jobs()
                        .queue(
                                Message.of("app.job.check"),
                                budget -> origin.knowing(Fingerprint.onDisk(origin.file())),
                                found -> compare(tab, origin, found),
                                Jobs.Failure.UNEXPECTED);
            }
        }
    }

    private void compare(Workbench<?> tab, Origin known, Origin found) {
        if (asking
                || found.equals(known)
                || found.equals(declined.get(tab))
                || !known.equals(tab.session().origin())) {
            return;
        }
        String name = FileNames.of(known.file());
        if (found.fingerprint().equals(Fingerprint.ABSENT)) {
            tab.notices().warning(Message.of("app.gone", name));
        } else if (wantsReload(tab, name)) {
            opening.reload(tab, known.file(), null);
        }
        // The work on show is in no file now. If reloading fails it stays, and stays marked.
        declined.put(tab, found);
        tab.session().stored(null, known);
    }

    private boolean wantsReload(Workbench<?> tab, String name) {
        tabs.select(tab);
        asking = true;
        try {
            Message question = Message.of("app.changed", name);
            // Enter must not be what loses unsaved work.
            return tab.session().isUnsaved()
                    ? prompts.ask(
                                    question,
                                    Message.of("app.changed.unsaved"),
                                    "app.changed.keep",
                                    "app.changed.reload",
                                    "ui.cancel")
                            .equals("app.changed.reload")
                    : prompts.ask(question, Message.of("app.changed.saved"), "app.changed.reload", "app.changed.keep")
                            .equals("app.changed.reload");
        } finally {
            asking = false;
        }
    }
}
