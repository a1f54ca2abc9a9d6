package boardbench.app.window;

import boardbench.app.files.Autosave;
import boardbench.app.files.CloseConfirmation;
import boardbench.app.files.FileDialogs;
import boardbench.app.files.FileReopener;
import boardbench.app.files.RecentFiles;
import boardbench.app.files.RecoveryOffer;
import boardbench.app.files.RememberedFile;
import boardbench.app.files.Workspace;
import boardbench.app.files.Workspaces;
import boardbench.core.IoErrorMessages;
import boardbench.i18n.Message;
import boardbench.settings.Settings;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.JobRunner;
import boardbench.ui.tab.PuzzleModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Opens and closes the windows, and holds what they share: the settings, the recent files and the recovery copies. */
public final class WindowManager implements Workspaces {
    private final List<PuzzleModule<?, ?>> modules;
    private final Settings settings;
    private final UserPreferences preferences;
    private final RecentFiles recentFiles;
    private final Autosave autosave;
    private final FileDialogs fileDialogs;
    private final List<MainWindow> windows = new ArrayList<>();

    /** False until the files of the previous run are open again, so that closing early does not forget them. */
    private boolean restored;

    /** Settings and recovery copies are kept in {@code dataFolder}. */
    public WindowManager(List<PuzzleModule<?, ?>> modules, Path dataFolder, FileDialogs fileDialogs) {
        this.modules = modules;
        this.fileDialogs = fileDialogs;
        settings = new Settings(dataFolder.resolve("settings.properties"));
        preferences = new UserPreferences(settings);
        recentFiles = new RecentFiles(settings);
        autosave = new Autosave(dataFolder.resolve("recovery"), this::reportAutosaveFailure);
        preferences.languageTagProperty().subscribe((before, now) -> windows.forEach(MainWindow::applyLanguage));
    }

    /** Shows the first window, offers any work that a crash left, and opens {@code files} and those of the last run. */
    public void start(Stage stage, List<Path> files) {
        List<RememberedFile> remembered = RememberedFile.readAll(settings);
        MainWindow first = open(stage);
        first.findTab(settings.getString("tab", "")).ifPresent(first.tabs()::select);
        first.show(null);
        Runnable reopen = () -> new FileReopener(this, first, files.isEmpty()).reopen(remembered, () -> {
            restored = true;
            rememberOpenFiles();
        });
        new RecoveryOffer(this, first, autosave)
                .offerAll(() -> first.openController().openFiles(files, reopen));
    }

    /** Opens files in the window that the user is looking at. */
    public void openFiles(List<Path> files) {
        activeWindow().ifPresent(window -> window.openController().openFiles(files, () -> {}));
    }

    /** Reports a bug, from any thread. The documents stay open, and are copied for recovery at once. */
    public void reportUnexpectedError(Throwable error) {
        Logger.getLogger("boardbench").log(Level.SEVERE, "unexpected error", error);
        JobRunner.daemonThread(autosave::flush).start();
        Platform.runLater(() ->
                notifications().ifPresent(card -> card.showError(Message.of("app.fault", error.toString()))));
    }

    List<MainWindow> windows() {
        return List.copyOf(windows);
    }

    Settings settings() {
        return settings;
    }

    UserPreferences preferences() {
        return preferences;
    }

    @Override
    public List<Workspace> all() {
        return List.copyOf(windows);
    }

    @Override
    public RecentFiles recentFiles() {
        return recentFiles;
    }

    Autosave autosave() {
        return autosave;
    }

    FileDialogs fileDialogs() {
        return fileDialogs;
    }

    /** Opens a further window, slightly offset from the newest one. */
    @Override
    public Workspace openNew() {
        Stage previous = windows.get(windows.size() - 1).stage();
        MainWindow window = open(new Stage());
        window.show(previous);
        return window;
    }

    /** Closes a window after asking about its exports and unsaved documents. Closing the last one ends the program. */
    void close(MainWindow window) {
        new CloseConfirmation(this, List.of(window)).confirm(() -> {
            if (windows.size() == 1) {
                exit();
            } else if (windows.remove(window)) {
                window.dispose();
                rememberOpenFiles();
            }
        });
    }

    /** Closes all windows after asking about their exports and unsaved documents. */
    void quit() {
        List<Workspace> asked = all();
        // A window that was opened while an export or a save was finishing has not been asked about.
        new CloseConfirmation(this, asked).confirm(() -> {
            if (asked.containsAll(windows)) {
                exit();
            } else {
                quit();
            }
        });
    }

    /** Closes all windows without asking, and discards unsaved work. */
    void exit() {
        if (windows.isEmpty()) {
            return;
        }
        MainWindow first = windows.get(0);
        settings.set("tab", first.tabs().current().session().puzzle().id());
        WindowSize.remember(first.stage(), settings);
        if (restored) {
            RememberedFile.writeAll(all(), settings);
        }
        settings.store();
        List<MainWindow> closing = windows();
        windows.clear();
        closing.forEach(MainWindow::dispose);
        autosave.close();
    }

    @Override
    public void rememberOpenFiles() {
        if (restored && !windows.isEmpty()) {
            RememberedFile.writeAll(all(), settings);
            settings.storeInBackground();
        }
    }

    private MainWindow open(Stage stage) {
        MainWindow window = new MainWindow(this, modules, stage);
        windows.add(window);
        return window;
    }

    private void reportAutosaveFailure(IOException cause) {
        Message message = Message.of("app.recovery.failed", IoErrorMessages.of(cause));
        Platform.runLater(() -> notifications().ifPresent(card -> card.showSaveError(message)));
    }

    /** The notifications of the tab that the user is looking at. */
    private Optional<NotificationCard> notifications() {
        return activeWindow().map(window -> window.tabs().current().notifications());
    }

    private Optional<MainWindow> activeWindow() {
        return windows.stream()
                .max(Comparator.comparing(window -> window.stage().isFocused()));
    }
}
