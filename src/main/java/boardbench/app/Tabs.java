package boardbench.app;

import boardbench.board.Words;
import boardbench.document.Example;
import boardbench.document.Reader;
import boardbench.go.Go;
import boardbench.go.ui.GoEditor;
import boardbench.latin.Latin;
import boardbench.latin.ui.LatinEditor;
import boardbench.match3.Match3;
import boardbench.match3.ui.Match3Editor;
import boardbench.puzzle.Puzzle;
import boardbench.tromino.Tromino;
import boardbench.tromino.ui.TrominoEditor;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.Jobs;
import boardbench.ui.Look;
import boardbench.ui.Notices;
import boardbench.ui.Services;
import boardbench.ui.Session;
import boardbench.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The four tabs. This is the only class of the window that names a puzzle. */
final class Tabs {
    private final TabPane pane = Controls.styled(new TabPane(), "puzzles");
    private final List<Workbench<?>> all = new ArrayList<>();
    private final Jobs jobs;
    private final Look look;
    private final Services services;

    Tabs(Jobs jobs, Look look, Services services) {
        this.jobs = jobs;
        this.look = look;
        this.services = services;
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pane.setFocusTraversable(false);
        add(new Match3(), Match3Editor::new);
        add(new Latin(), LatinEditor::new);
        add(new Tromino(), TrominoEditor::new);
        add(new Go(), GoEditor::new);
        pane.focusedProperty().subscribe(focused -> {
            if (focused) {
                Platform.runLater(() -> current().focusBoard());
            }
        });
        pane.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> {
            all.get(before.intValue()).session().player().pause();
            Platform.runLater(() -> current().focusBoard());
        });
    }

    private <B> void add(Puzzle<B> puzzle, BiFunction<Session<B>, Notices, Editor> editor) {
        Session<B> session = new Session<>(Example.of(puzzle).get(0), jobs);
        Workbench<B> bench = new Workbench<>(session, editor, look, services);
        Tab tab = new Tab("", bench);
        tab.setId(puzzle.id() + "-tab");
        session.watch(() -> tab.setText(Words.of(session.isUnsaved() ? "app.tab.unsaved" : "app.tab", puzzle.title())));
        all.add(bench);
        pane.getTabs().add(tab);
    }

    Node node() {
        return pane;
    }

    List<Workbench<?>> all() {
        return all;
    }

    Workbench<?> current() {
        return all.get(pane.getSelectionModel().getSelectedIndex());
    }

    Optional<Workbench<?>> named(String id) {
        return all.stream()
                .filter(bench -> bench.session().puzzle().id().equals(id))
                .findFirst();
    }

    @SuppressWarnings("unchecked") // A tab's type is that of the puzzle with its name.
    <B> Workbench<B> of(Puzzle<B> puzzle) {
        return (Workbench<B>) named(puzzle.id()).orElseThrow();
    }

    void select(Workbench<?> bench) {
        pane.getSelectionModel().select(all.indexOf(bench));
    }

    /** Runs {@code watcher} now, and whenever the current tab or any tab's work changes. */
    void watch(Runnable watcher) {
        pane.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> watcher.run());
        all.forEach(bench -> bench.session().watch(watcher));
    }

    /** Tells {@code watcher} the current tab, now and whenever another is chosen. */
    void watchCurrent(Consumer<Workbench<?>> watcher) {
        pane.getSelectionModel().selectedIndexProperty().subscribe(index -> watcher.accept(current()));
    }

    /** How each tab would read a text, the current tab first. */
    List<Reader<?>> readers() {
        return Stream.concat(Stream.of(current()), all.stream())
                .distinct()
                .<Reader<?>>map(bench -> bench.session().document().reader())
                .toList();
    }
}
