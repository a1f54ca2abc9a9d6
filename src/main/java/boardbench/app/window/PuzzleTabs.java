package boardbench.app.window;

import boardbench.document.Example;
import boardbench.go.GoPuzzle;
import boardbench.go.GoSolver;
import boardbench.go.ui.GoEditor;
import boardbench.go.view.NumberingAlgorithm;
import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.LatinSolver;
import boardbench.latin.ui.LatinEditor;
import boardbench.latin.view.MissingLetterAlgorithm;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.Match3Solver;
import boardbench.match3.ui.Match3Editor;
import boardbench.match3.view.ScanAlgorithm;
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
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.util.Subscription;

/** The four tabs of a window. This is the window's list of editors, and its only class that names the puzzles. */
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
        add(new Match3Puzzle(), new Match3Solver(), Match3Editor::new).addCodePage(List.of(ScanAlgorithm.values()));
        add(new LatinPuzzle(), new LatinSolver(), LatinEditor::new).addCodePage(List.of(new MissingLetterAlgorithm()));
        add(new TrominoPuzzle(), new TrominoSolver(), TrominoEditor::new);
        add(new GoPuzzle(), new GoSolver(), GoEditor::new).addCodePage(List.of(new NumberingAlgorithm()));
        pane.focusedProperty().subscribe(focused -> {
            if (focused) {
                focusBoardLater();
            }
        });
        pane.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> {
            all.get(before.intValue()).session().player().pause();
            focusBoardLater();
        });
        all.forEach(tab -> tab.session().subscribe(this::updateTitles));
    }

    private <B, T extends Trace> PuzzleTab<B> add(
            Puzzle<B> puzzle, Solver<B, T> solver, Function<TabContext<B, T>, Editor> editor) {
        Session<B, T> session = new Session<>(solver, Example.of(puzzle).get(0), jobs);
        PuzzleTab<B> content = new PuzzleTab<>(session, editor, viewSettings, tabDialogs);
        Tab tab = new Tab("", content);
        tab.setId(puzzle.id() + "-tab");
        all.add(content);
        pane.getTabs().add(tab);
        return content;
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

    void select(PuzzleTab<?> tab) {
        pane.getSelectionModel().select(all.indexOf(tab));
    }

    /** Runs {@code subscriber} now, and whenever another tab is selected or any tab's session changes. */
    Subscription subscribe(Runnable subscriber) {
        return all.stream()
                .map(tab -> tab.session().subscribe(subscriber))
                .reduce(subscribeToCurrent(tab -> subscriber.run()), Subscription::and);
    }

    /** Tells {@code subscriber} the current tab, now and whenever another is selected. */
    Subscription subscribeToCurrent(Consumer<PuzzleTab<?>> subscriber) {
        return pane.getSelectionModel().selectedIndexProperty().subscribe(index -> subscriber.accept(current()));
    }

    void updateTitles() {
        for (int i = 0; i < all.size(); i++) {
            Session<?, ?> session = all.get(i).session();
            pane.getTabs()
                    .get(i)
                    .setText(Messages.format(
                            session.openDocument().isUnsaved() ? "app.tab.unsaved" : "app.tab",
                            session.puzzle().title()));
        }
    }

    void dispose() {
        for (PuzzleTab<?> tab : all) {
            tab.disposeControls();
            tab.session().dispose();
        }
    }

    private void focusBoardLater() {
        Platform.runLater(() -> current().focusBoard());
    }
}
