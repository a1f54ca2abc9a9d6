package boardbench.app;

import boardbench.document.DocumentFileType;
import boardbench.document.Example;
import boardbench.document.FileNames;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.PrintLayout;
import boardbench.ui.control.Controls;
import boardbench.ui.control.Theme;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.ViewSettings;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;

/** The menu bar. Each item acts on the current tab. */
record MainMenuBar(
        PuzzleTabs tabs,
        ViewSettings viewSettings,
        OpenController openController,
        SaveController saveController,
        TextExportController textExport,
        ImageExportController imageExport,
        SaveFileChooser fileChooser,
        HelpDialogs help) {
    MenuBar bar(Menu languages, Runnable quit) {
        MenuBar bar = new MenuBar();
        bar.getMenus()
                .addAll(
                        file(quit),
                        edit(),
                        view(languages),
                        play(),
                        new PuzzleMenu(tabs),
                        menu(
                                "app.help",
                                item("app.help.keys", "F1", () -> help.showShortcuts(bar.getMenus())),
                                item("app.help.about", "", help::showAbout)));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private Menu file(Runnable quit) {
        Runnable open = () -> fileChooser
                .picker()
                .toOpen(fileChooser.recent().folder())
                .ifPresent(file -> openController.files(List.of(file)));
        MenuItem answers = item("app.file.export.answer", "", () -> textExport.answers(tabs.current()));
        MenuItem book = Controls.menuItem("", () -> imageExport.exportBook(tabs.current()));
        book.setAccelerator(KeyCombination.valueOf("Shortcut+P"));
        tabs.subscribe(() -> {
            answers.setDisable(!session().solutions().solution().verdict().isSolved());
            Optional<Message> title = session().puzzle().printLayout().map(PrintLayout::title);
            book.setVisible(title.isPresent());
            book.setDisable(title.isEmpty());
            title.ifPresent(shown -> book.setText(Messages.format("app.file.export.book", shown)));
        });
        return menu(
                "app.file",
                item("app.file.new", "Shortcut+N", () -> openController.blank(tabs.current())),
                item("app.file.open", "Shortcut+O", open),
                recentFiles(),
                charsets(),
                examples(),
                new SeparatorMenuItem(),
                item("app.file.save", "Shortcut+S", () -> saveController.save(tabs.current(), () -> {})),
                item("app.file.saveAs", "Shortcut+Shift+S", () -> saveController.saveAs(tabs.current(), () -> {})),
                menu(
                        "app.file.export",
                        item("app.file.export.picture", "Shortcut+E", () -> imageExport.export(tabs.current())),
                        book,
                        new SeparatorMenuItem(),
                        item(
                                "app.file.export.input",
                                "",
                                () -> textExport.boards(tabs.current(), DocumentFileType.TEXT)),
                        item("app.file.export.csv", "", () -> textExport.boards(tabs.current(), DocumentFileType.CSV)),
                        answers),
                new SeparatorMenuItem(),
                item("app.file.quit", "Shortcut+Q", quit));
    }

    private Menu recentFiles() {
        Menu menu = menu("app.file.recent");
        RecentFiles recent = fileChooser.recent();
        Runnable fill = () -> {
            menu.getItems().clear();
            for (Path file : recent.files()) {
                String title =
                        Messages.format("app.file.recent.item", FileNames.of(file), String.valueOf(file.getParent()));
                menu.getItems().add(Controls.menuItem(title, () -> openController.files(List.of(file))));
            }
            menu.getItems().addAll(new SeparatorMenuItem(), item("app.file.recent.clear", "", recent::clear));
            menu.setDisable(recent.files().isEmpty());
        };
        recent.files().subscribe(fill);
        fill.run();
        return menu;
    }

    private Menu charsets() {
        Menu menu = menu("app.file.charset");
        for (String name : List.of(
                "UTF-8", "GB18030", "Big5", "windows-31j", "EUC-JP", "x-windows-949", "windows-1252", "windows-1251")) {
            menu.getItems()
                    .add(item(
                            "app.charset." + name.toLowerCase(Locale.ROOT),
                            "",
                            () -> openController.reopen(tabs.current(), Charset.forName(name))));
        }
        tabs.subscribe(
                () -> menu.setDisable(session().openDocument().saveState().sourceFile() == null));
        return menu;
    }

    private Menu examples() {
        Menu menu = menu("app.file.examples");
        for (PuzzleTab<?> tab : tabs.all()) {
            Menu ofPuzzle = new Menu(Messages.format(tab.session().puzzle().title()));
            ofPuzzle.setId(tab.getId() + "-examples");
            for (Example<?> example : Example.of(tab.session().puzzle())) {
                ofPuzzle.getItems()
                        .add(Controls.menuItem(
                                Messages.format(example.title()), () -> openController.example(example)));
            }
            menu.getItems().add(ofPuzzle);
        }
        return menu;
    }

    private Menu edit() {
        MenuItem undo = item(
                "app.edit.undo", "Shortcut+Z", () -> session().openDocument().undo());
        MenuItem redo = item(
                "app.edit.redo",
                "Shortcut+Shift+Z",
                () -> session().openDocument().redo());
        MenuItem answer = item(
                "app.edit.copyAnswer", "Shortcut+Shift+C", () -> tabs.current().copyAnswer());
        tabs.subscribe(() -> {
            undo.setDisable(!session().openDocument().canUndo());
            redo.setDisable(!session().openDocument().canRedo());
            answer.setDisable(!session().solutions().solution().verdict().isSolved());
        });
        return menu(
                "app.edit",
                undo,
                redo,
                new SeparatorMenuItem(),
                item("app.edit.copy", "Shortcut+C", () -> textExport.copyBoard(tabs.current())),
                answer,
                item("app.edit.copyPicture", "Shortcut+Alt+C", () -> imageExport.copy(tabs.current())),
                item("app.edit.paste", "Shortcut+V", () -> openController.receive(Clipboard.getSystemClipboard())));
    }

    private Menu view(Menu languages) {
        CheckMenuItem present = check("app.view.present", viewSettings.presenting());
        present.setAccelerator(KeyCombination.valueOf("F11"));
        CheckMenuItem dark = new CheckMenuItem(Messages.format("app.view.dark"));
        dark.setAccelerator(KeyCombination.valueOf("Shortcut+D"));
        dark.setSelected(viewSettings.theme().get() == Theme.DARK);
        dark.selectedProperty().subscribe(on -> viewSettings.theme().set(on ? Theme.DARK : Theme.LIGHT));
        Menu menu = menu(
                "app.view",
                item("app.view.zoomIn", "Shortcut+Equals", () -> tabs.current().zoom(true)),
                item("app.view.zoomOut", "Shortcut+Minus", () -> tabs.current().zoom(false)),
                item("app.view.fit", "F4", () -> tabs.current().boardView().fit()),
                new SeparatorMenuItem(),
                check("app.view.rulers", viewSettings.rulers()),
                dark,
                check("app.view.calm", viewSettings.reduceMotion()),
                present,
                languages,
                new SeparatorMenuItem());
        for (PuzzleTab<?> tab : tabs.all()) {
            MenuItem item =
                    Controls.menuItem(Messages.format(tab.session().puzzle().title()), () -> tabs.select(tab));
            item.setAccelerator(KeyCombination.valueOf("Shortcut+" + (tabs.all().indexOf(tab) + 1)));
            menu.getItems().add(item);
        }
        return menu;
    }

    private Menu play() {
        return menu(
                "app.play",
                item("app.play.toggle", "Space", () -> session().player().togglePlaying()),
                item("app.play.forward", "Page Down", () -> session().player().forward()),
                item("app.play.back", "Page Up", () -> session().player().back()),
                item("app.play.first", "Home", () -> session().player().first()),
                item("app.play.last", "End", () -> session().player().last()),
                item("app.play.goTo", "Shortcut+G", () -> tabs.current().askForStep()));
    }

    private Session<?, ?> session() {
        return tabs.current().session();
    }

    private static Menu menu(String key, MenuItem... items) {
        return new Menu(Messages.format(key), null, items);
    }

    private static MenuItem item(String key, String keys, Runnable action) {
        MenuItem item = Controls.menuItem(Messages.format(key), action);
        if (!keys.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(keys));
        }
        return item;
    }

    private static CheckMenuItem check(String key, BooleanProperty setting) {
        CheckMenuItem item = new CheckMenuItem(Messages.format(key));
        item.selectedProperty().bindBidirectional(setting);
        return item;
    }
}
