package boardbench.app;

import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.document.Example;
import boardbench.document.FileKind;
import boardbench.document.FileNames;
import boardbench.puzzle.Book;
import boardbench.ui.Controls;
import boardbench.ui.Look;
import boardbench.ui.Session;
import boardbench.ui.Theme;
import boardbench.ui.Workbench;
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
record Menus(
        Tabs tabs,
        Look look,
        Opening opening,
        Saving saving,
        Exporting exporting,
        Pictures pictures,
        Targets targets,
        Help help) {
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
                                item("app.help.keys", "F1", () -> help.keys(bar.getMenus())),
                                item("app.help.about", "", help::about)));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private Menu file(Runnable quit) {
        Runnable open = () ->
                targets.picker().toOpen(targets.recent().folder()).ifPresent(file -> opening.files(List.of(file)));
        MenuItem answers = item("app.file.export.answer", "", () -> exporting.answers(tabs.current()));
        MenuItem book = Controls.item("", () -> pictures.exportBook(tabs.current()));
        book.setAccelerator(KeyCombination.valueOf("Shortcut+P"));
        tabs.watch(() -> {
            answers.setDisable(!session().solution().verdict().isSolved());
            Optional<Message> title = session().puzzle().book().map(Book::title);
            book.setVisible(title.isPresent());
            book.setDisable(title.isEmpty());
            title.ifPresent(shown -> book.setText(Words.of("app.file.export.book", shown)));
        });
        return menu(
                "app.file",
                item("app.file.new", "Shortcut+N", () -> opening.blank(tabs.current())),
                item("app.file.open", "Shortcut+O", open),
                recentFiles(),
                charsets(),
                examples(),
                new SeparatorMenuItem(),
                item("app.file.save", "Shortcut+S", () -> saving.save(tabs.current(), () -> {})),
                item("app.file.saveAs", "Shortcut+Shift+S", () -> saving.saveAs(tabs.current(), () -> {})),
                menu(
                        "app.file.export",
                        item("app.file.export.picture", "Shortcut+E", () -> pictures.export(tabs.current())),
                        book,
                        new SeparatorMenuItem(),
                        item("app.file.export.input", "", () -> exporting.boards(tabs.current(), FileKind.TEXT)),
                        item("app.file.export.csv", "", () -> exporting.boards(tabs.current(), FileKind.CSV)),
                        answers),
                new SeparatorMenuItem(),
                item("app.file.quit", "Shortcut+Q", quit));
    }

    private Menu recentFiles() {
        Menu menu = menu("app.file.recent");
        RecentFiles recent = targets.recent();
        Runnable fill = () -> {
            menu.getItems().clear();
            for (Path file : recent.files()) {
                String title = Words.of("app.file.recent.item", FileNames.of(file), String.valueOf(file.getParent()));
                menu.getItems().add(Controls.item(title, () -> opening.files(List.of(file))));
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
                            () -> opening.reopen(tabs.current(), Charset.forName(name))));
        }
        tabs.watch(() -> menu.setDisable(session().origin() == null));
        return menu;
    }

    private Menu examples() {
        Menu menu = menu("app.file.examples");
        for (Workbench<?> tab : tabs.all()) {
            Menu ofPuzzle = new Menu(Words.of(tab.session().puzzle().title()));
            ofPuzzle.setId(tab.getId() + "-examples");
            for (Example<?> example : Example.of(tab.session().puzzle())) {
                ofPuzzle.getItems().add(Controls.item(Words.of(example.title()), () -> opening.example(example)));
            }
            menu.getItems().add(ofPuzzle);
        }
        return menu;
    }

    private Menu edit() {
        MenuItem undo = item("app.edit.undo", "Shortcut+Z", () -> session().undo());
        MenuItem redo =
                item("app.edit.redo", "Shortcut+Shift+Z", () -> session().redo());
        MenuItem answer = item(
                "app.edit.copyAnswer", "Shortcut+Shift+C", () -> tabs.current().copyAnswer());
        tabs.watch(() -> {
            undo.setDisable(!session().canUndo());
            redo.setDisable(!session().canRedo());
            answer.setDisable(!session().solution().verdict().isSolved());
        });
        return menu(
                "app.edit",
                undo,
                redo,
                new SeparatorMenuItem(),
                item("app.edit.copy", "Shortcut+C", () -> exporting.copyBoard(tabs.current())),
                answer,
                item("app.edit.copyPicture", "Shortcut+Alt+C", () -> pictures.copy(tabs.current())),
                item("app.edit.paste", "Shortcut+V", () -> opening.receive(Clipboard.getSystemClipboard())));
    }

    private Menu view(Menu languages) {
        CheckMenuItem present = check("app.view.present", look.presenting());
        present.setAccelerator(KeyCombination.valueOf("F11"));
        CheckMenuItem dark = new CheckMenuItem(Words.of("app.view.dark"));
        dark.setAccelerator(KeyCombination.valueOf("Shortcut+D"));
        dark.setSelected(look.theme().get() == Theme.DARK);
        dark.selectedProperty().subscribe(on -> look.theme().set(on ? Theme.DARK : Theme.LIGHT));
        Menu menu = menu(
                "app.view",
                item("app.view.zoomIn", "Shortcut+Equals", () -> tabs.current().zoom(true)),
                item("app.view.zoomOut", "Shortcut+Minus", () -> tabs.current().zoom(false)),
                item("app.view.fit", "F4", () -> tabs.current().board().fit()),
                new SeparatorMenuItem(),
                check("app.view.rulers", look.rulers()),
                dark,
                check("app.view.calm", look.calm()),
                present,
                languages,
                new SeparatorMenuItem());
        for (Workbench<?> tab : tabs.all()) {
            MenuItem item = Controls.item(Words.of(tab.session().puzzle().title()), () -> tabs.select(tab));
            item.setAccelerator(KeyCombination.valueOf("Shortcut+" + (tabs.all().indexOf(tab) + 1)));
            menu.getItems().add(item);
        }
        return menu;
    }

    private Menu play() {
        return menu(
                "app.play",
                item("app.play.toggle", "Space", () -> session().player().toggle()),
                item("app.play.forward", "Page Down", () -> session().player().forward()),
                item("app.play.back", "Page Up", () -> session().player().back()),
                item("app.play.first", "Home", () -> session().player().first()),
                item("app.play.last", "End", () -> session().player().last()),
                item("app.play.goTo", "Shortcut+G", () -> tabs.current().askForStep()));
    }

    private Session<?> session() {
        return tabs.current().session();
    }

    private static Menu menu(String key, MenuItem... items) {
        return new Menu(Words.of(key), null, items);
    }

    private static MenuItem item(String key, String keys, Runnable action) {
        MenuItem item = Controls.item(Words.of(key), action);
        if (!keys.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(keys));
        }
        return item;
    }

    private static CheckMenuItem check(String key, BooleanProperty setting) {
        CheckMenuItem item = new CheckMenuItem(Words.of(key));
        item.selectedProperty().bindBidirectional(setting);
        return item;
    }
}
