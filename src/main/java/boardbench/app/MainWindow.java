package boardbench.app;

import boardbench.core.Assets;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.Theme;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.ViewSettings;
import boardbench.ui.tab.WindowStatusBar;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;

/** Puts the window together, and sees to its opening and closing. */
public final class MainWindow {
    private final Stage stage;
    private final Settings settings;
    private final JobRunner jobs = new JobRunner();
    private final ViewSettings viewSettings;
    private final PuzzleTabs tabs;
    private final SaveController saveController;
    private final OpenController openController;
    private final TextExportController textExport;
    private final Autosave autosave;

    /** Builds the window. Settings and recovery copies are kept in {@code dataFolder}. */
    public MainWindow(Stage stage, Path dataFolder, FilePicker picker) {
        this.stage = stage;
        settings = new Settings(dataFolder.resolve("settings.properties"));
        LanguageMenu.apply(settings);
        Theme theme = settings.getBoolean("dark", false) ? Theme.DARK : Theme.LIGHT;
        viewSettings = new ViewSettings(
                new SimpleObjectProperty<>(theme),
                new SimpleBooleanProperty(settings.getBoolean("rulers", true)),
                new SimpleBooleanProperty(settings.getBoolean("calm", false)),
                new SimpleBooleanProperty());
        viewSettings.theme().subscribe(Theme::apply);

        Dialogs dialogs = new Dialogs(stage);
        RecentFiles recent = new RecentFiles(settings);
        SaveFileChooser fileChooser = new SaveFileChooser(picker, dialogs, recent);
        textExport = new TextExportController(fileChooser, dialogs);
        ImageExportController imageExport = new ImageExportController(dialogs, fileChooser, viewSettings);
        tabs = new PuzzleTabs(jobs, viewSettings, new WindowDialogs(textExport, imageExport, settings, viewSettings));
        saveController = new SaveController(tabs, dialogs, fileChooser, recent);
        openController = new OpenController(tabs, dialogs, saveController, recent);
        autosave = new Autosave(tabs, dialogs, dataFolder.resolve("recovery"));
        tabs.find(settings.getString("tab", "")).ifPresent(tabs::select);

        MainMenuBar menus = new MainMenuBar(
                tabs,
                viewSettings,
                openController,
                saveController,
                textExport,
                imageExport,
                fileChooser,
                new HelpDialogs(dialogs));
        stage.setScene(scene(menus.bar(new LanguageMenu(settings, tabs), this::quit)));
        ExternalChangeChecker disk = new ExternalChangeChecker(tabs, dialogs, openController);
        stage.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                disk.check();
            }
        });
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        recent.files().subscribe(this::rememberSoon);
        viewSettings.theme().subscribe((before, now) -> rememberSoon());
    }

    /** Shows the window, offers any work that a crash left, and opens {@code files}. */
    public void show(List<Path> files) {
        stage.getIcons().add(new Image(new ByteArrayInputStream(Assets.bytes("icon.png"))));
        WindowSize.show(stage, settings);
        tabs.current().focusBoard();
        autosave.offerOrphans(() -> openController.files(files));
    }

    /** Reports a fault of the program, from any thread. The work stays open, and is copied for recovery at once. */
    public void reportUnexpectedError(Throwable fault) {
        Logger.getLogger("boardbench").log(Level.SEVERE, "unexpected fault", fault);
        JobRunner.daemonThread(autosave::flush).start();
        Platform.runLater(() -> tabs.current().notifications().showError(Message.of("app.fault", fault.toString())));
    }

    private Scene scene(MenuBar menus) {
        WindowStatusBar status = new WindowStatusBar(jobs);
        tabs.subscribe(() -> {
            Session<?, ?> session = tabs.current().session();
            status.follow(tabs.current());
            stage.setTitle(Messages.format(
                    session.openDocument().isUnsaved() ? "app.title.unsaved" : "app.title",
                    session.openDocument().name()));
        });
        Scene scene = new Scene(new BorderPane(tabs.node(), menus, null, status, null));
        scene.getStylesheets().add(Theme.stylesheet());
        // The title has the words of the language in use, and the name of the file.
        stage.titleProperty()
                .subscribe(
                        title -> CjkFont.addIfNeeded(scene.getStylesheets(), title + Messages.format("ui.untitled")));
        stage.setFullScreenExitHint(Messages.format("app.view.present.leave"));
        stage.fullScreenProperty()
                .subscribe((before, full) -> viewSettings
                        .presenting()
                        .set(full && viewSettings.presenting().get()));
        viewSettings.presenting().subscribe((before, presenting) -> {
            stage.setFullScreen(presenting);
            scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), presenting);
            Stream.of(menus, status).forEach(bar -> Controls.setShown(bar, !presenting));
        });
        scene.getAccelerators()
                .put(
                        KeyCombination.valueOf("Shortcut+Y"),
                        () -> tabs.current().session().openDocument().redo());
        scene.getAccelerators()
                .put(
                        KeyCombination.valueOf("Shortcut+0"),
                        () -> tabs.current().boardView().fit());
        scene.getAccelerators().put(KeyCombination.valueOf("Esc"), () -> {
            viewSettings.presenting().set(false);
            tabs.current().notifications().clear();
            tabs.current().focusBoard();
        });
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            openController.receive(event.getDragboard());
            event.setDropCompleted(true);
        });
        return scene;
    }

    private void quit() {
        settle(tabs.all());
    }

    /** Asks about each tab's unsaved work in turn, and closes when none is left. */
    private void settle(List<PuzzleTab<?>> remaining) {
        if (remaining.isEmpty()) {
            close();
        } else {
            saveController.confirmClose(remaining.get(0), () -> settle(remaining.subList(1, remaining.size())));
        }
    }

    /** Closes without a question, giving up any unsaved work. */
    void close() {
        remember();
        settings.store();
        jobs.cancelAll();
        tabs.all().forEach(tab -> {
            tab.dispose();
            tab.session().dispose();
        });
        autosave.close();
        stage.hide();
    }

    private void rememberSoon() {
        remember();
        JobRunner.daemonThread(settings::store).start();
    }

    private void remember() {
        settings.set("dark", viewSettings.theme().get() == Theme.DARK);
        settings.set("rulers", viewSettings.rulers().get());
        settings.set("calm", viewSettings.reduceMotion().get());
        settings.set("tab", tabs.current().session().puzzle().id());
        WindowSize.remember(stage, settings);
    }
}
