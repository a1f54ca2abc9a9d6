package boardbench.app;

import boardbench.document.DocumentReader;
import boardbench.document.Example;
import boardbench.go.GoPuzzle;
import boardbench.go.GoSolver;
import boardbench.go.ui.GoEditor;
import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.LatinSolver;
import boardbench.latin.ui.LatinEditor;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.Match3Solver;
import boardbench.match3.ui.Match3Editor;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solver;
import boardbench.puzzle.Trace;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.TrominoSolver;
import boardbench.tromino.ui.TrominoEditor;
import boardbench.ui.control.Controls;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tab.TabDialogs;
import boardbench.ui.tab.ViewSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The four tabs. This is the only class of the window that names a puzzle. */
final class PuzzleTabs {
    private final TabPane pane = Controls.styled(new TabPane(), "puzzles");
    private final List<PuzzleTab<?>> all = new ArrayList<>();
    private final JobRunner jobs;
    private final ViewSettings viewSettings;
    private final TabDialogs tabDialogs;

    PuzzleTabs(JobRunner jobs, ViewSettings viewSettings, TabDialogs tabDialogs) {
        this.jobs = jobs;
        this.viewSettings = viewSettings;
        this.tabDialogs = tabDialogs;
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pane.setFocusTraversable(false);
        add(new Match3Puzzle(), new Match3Solver(), Match3Editor::new);
        add(new LatinPuzzle(), new LatinSolver(), LatinEditor::new);
        add(new TrominoPuzzle(), new TrominoSolver(), TrominoEditor::new);
        add(new GoPuzzle(), new GoSolver(), GoEditor::new);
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

    private <B, T extends Trace> void add(
            Puzzle<B> puzzle, Solver<B, T> solver, Function<TabContext<B, T>, Editor> editor) {
        Session<B, T> session = new Session<>(solver, Example.of(puzzle).get(0), jobs);
        PuzzleTab<B> puzzleTab = new PuzzleTab<>(session, editor, viewSettings, tabDialogs);
        Tab tab = new Tab("", puzzleTab);
        tab.setId(puzzle.id() + "-tab");
        session.subscribe(() -> tab.setText(
                Messages.format(session.openDocument().isUnsaved() ? "app.tab.unsaved" : "app.tab", puzzle.title())));
        all.add(puzzleTab);
        pane.getTabs().add(tab);
    }

    Node node() {
        return pane;
    }

    List<PuzzleTab<?>> all() {
        return all;
    }

    PuzzleTab<?> current() {
        return all.get(pane.getSelectionModel().getSelectedIndex());
    }

    Optional<PuzzleTab<?>> find(String id) {
        return all.stream()
                .filter(puzzleTab -> puzzleTab.session().puzzle().id().equals(id))
                .findFirst();
    }

    @SuppressWarnings("unchecked") // A tab's type is that of the puzzle with its name.
    <B> PuzzleTab<B> of(Puzzle<B> puzzle) {
        return (PuzzleTab<B>) find(puzzle.id()).orElseThrow();
    }

    void select(PuzzleTab<?> puzzleTab) {
        pane.getSelectionModel().select(all.indexOf(puzzleTab));
    }

    /** Runs {@code watcher} now, and whenever the current tab or any tab's work changes. */
    void subscribe(Runnable watcher) {
        pane.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> watcher.run());
        all.forEach(puzzleTab -> puzzleTab.session().subscribe(watcher));
    }

    /** Tells {@code watcher} the current tab, now and whenever another is chosen. */
    void subscribeToCurrent(Consumer<PuzzleTab<?>> watcher) {
        pane.getSelectionModel().selectedIndexProperty().subscribe(index -> watcher.accept(current()));
    }

    /** How each tab would read a text, the current tab first. */
    List<DocumentReader<?>> readers() {
        return Stream.concat(Stream.of(current()), all.stream())
                .distinct()
                .<DocumentReader<?>>map(
                        puzzleTab -> puzzleTab.session().document().reader())
                .toList();
    }
}
