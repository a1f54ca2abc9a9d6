package boardbench.app;

import boardbench.board.Assets;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.ui.Controls;
import boardbench.ui.EastAsianFont;
import boardbench.ui.Job;
import boardbench.ui.Jobs;
import boardbench.ui.Look;
import boardbench.ui.Session;
import boardbench.ui.StatusLine;
import boardbench.ui.Theme;
import boardbench.ui.Workbench;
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
    private final Jobs jobs = new Jobs();
    private final Look look;
    private final Tabs tabs;
    private final Saving saving;
    private final Opening opening;
    private final Exporting exporting;
    private final Autosave autosave;

    /** Builds the window. Settings and recovery copies are kept in {@code dataFolder}. */
    public MainWindow(Stage stage, Path dataFolder, FilePicker picker) {
        this.stage = stage;
        settings = new Settings(dataFolder.resolve("settings.properties"));
        LanguageMenu.apply(settings);
        Theme theme = settings.flag("dark", false) ? Theme.DARK : Theme.LIGHT;
        look = new Look(
                new SimpleObjectProperty<>(theme),
                new SimpleBooleanProperty(settings.flag("rulers", true)),
                new SimpleBooleanProperty(settings.flag("calm", false)),
                new SimpleBooleanProperty());
        look.theme().subscribe(Theme::apply);

        Prompts prompts = new Prompts(stage);
        RecentFiles recent = new RecentFiles(settings);
        Targets targets = new Targets(picker, prompts, recent);
        exporting = new Exporting(targets, prompts);
        Pictures pictures = new Pictures(prompts, targets, look);
        tabs = new Tabs(jobs, look, new WindowServices(exporting, pictures, settings, look));
        saving = new Saving(tabs, prompts, targets, recent);
        opening = new Opening(tabs, prompts, saving, recent);
        autosave = new Autosave(tabs, prompts, dataFolder.resolve("recovery"));
        tabs.named(settings.text("tab", "")).ifPresent(tabs::select);

        Menus menus = new Menus(tabs, look, opening, saving, exporting, pictures, targets, new Help(prompts));
        stage.setScene(scene(menus.bar(new LanguageMenu(settings, tabs), this::quit)));
        DiskWatch disk = new DiskWatch(tabs, prompts, opening);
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
        look.theme().subscribe((before, now) -> rememberSoon());
    }

    /** Shows the window, offers any work that a crash left, and opens {@code files}. */
    public void show(List<Path> files) {
        stage.getIcons().add(new Image(new ByteArrayInputStream(Assets.bytes("icon.png"))));
        WindowSize.show(stage, settings);
        tabs.current().focusBoard();
        autosave.offerOrphans(() -> opening.files(files));
    }

    /** Reports a fault of the program, from any thread. The work stays open, and is copied for recovery at once. */
    public void survive(Throwable fault) {
        Logger.getLogger("boardbench").log(Level.SEVERE, "unexpected fault", fault);
        Jobs.daemon(autosave::flush).start();
        Platform.runLater(() -> tabs.current().notices().error(Message.of("app.fault", fault.toString())));
    }

    private Scene scene(MenuBar menus) {
        StatusLine status = new StatusLine(jobs);
        tabs.watch(() -> {
            Session<?> session = tabs.current().session();
            status.follow(tabs.current());
            stage.setTitle(Words.of(session.isUnsaved() ? "app.title.unsaved" : "app.title", session.name()));
        });
        Scene scene = new Scene(new BorderPane(tabs.node(), menus, null, status, null));
        scene.getStylesheets().add(Theme.stylesheet());
        // The title has the words of the language in use, and the name of the file.
        stage.titleProperty()
                .subscribe(title -> EastAsianFont.provide(scene.getStylesheets(), title + Words.of("ui.untitled")));
        stage.setFullScreenExitHint(Words.of("app.view.present.leave"));
        stage.fullScreenProperty()
                .subscribe((before, full) ->
                        look.presenting().set(full && look.presenting().get()));
        look.presenting().subscribe((before, presenting) -> {
            stage.setFullScreen(presenting);
            scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), presenting);
            Stream.of(menus, status).forEach(bar -> Controls.reveal(bar, !presenting));
        });
        scene.getAccelerators()
                .put(
                        KeyCombination.valueOf("Shortcut+Y"),
                        () -> tabs.current().session().redo());
        scene.getAccelerators()
                .put(
                        KeyCombination.valueOf("Shortcut+0"),
                        () -> tabs.current().board().fit());
        scene.getAccelerators().put(KeyCombination.valueOf("Esc"), () -> {
            look.presenting().set(false);
            tabs.current().notices().clear();
            tabs.current().focusBoard();
        });
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            opening.receive(event.getDragboard());
            event.setDropCompleted(true);
        });
        return scene;
    }

    private void quit() {
        settle(tabs.all());
    }

    /** Asks about each tab's unsaved work in turn, and closes when none is left. */
    private void settle(List<Workbench<?>> remaining) {
        if (remaining.isEmpty()) {
            close();
        } else {
            saving.beforeDropping(remaining.get(0), () -> settle(remaining.subList(1, remaining.size())));
        }
    }

    /** Closes without a question, giving up any unsaved work. */
    void close() {
        remember();
        settings.store();
        jobs.running().forEach(Job::cancel);
        autosave.close();
        stage.hide();
    }

    private void rememberSoon() {
        remember();
        Jobs.daemon(settings::store).start();
    }

    private void remember() {
        settings.set("dark", look.theme().get() == Theme.DARK);
        settings.set("rulers", look.rulers().get());
        settings.set("calm", look.calm().get());
        settings.set("tab", tabs.current().session().puzzle().id());
        WindowSize.remember(stage, settings);
    }
}
