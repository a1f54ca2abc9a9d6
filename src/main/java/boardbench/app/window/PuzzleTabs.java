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
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.ui.control.Controls;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tab.ViewSettings;
import boardbench.ui.tab.WindowCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Subscription;

/** The four tabs of a window. This is the window's list of editors, and its only class that names the puzzles. */
final class PuzzleTabs {
    private final HBox header = Controls.styled(new HBox(), "puzzles");
    private final List<ToggleButton> buttons = new ArrayList<>();
    private final ObjectProperty<PuzzleTab<?>> current = new SimpleObjectProperty<>();
    private final List<PuzzleTab<?>> all = new ArrayList<>();
    private final JobRunner jobs;
    private final ViewSettings viewSettings;
    private final WindowCommands commands;

    PuzzleTabs(JobRunner jobs, ViewSettings viewSettings, WindowCommands commands) {
        this.jobs = jobs;
        this.viewSettings = viewSettings;
        this.commands = commands;
        header.setMinWidth(Region.USE_PREF_SIZE);
        add(new Match3Puzzle(), new Match3Solver(), Match3Editor::new).addCodePage(List.of(ScanAlgorithm.values()));
        add(new LatinPuzzle(), new LatinSolver(), LatinEditor::new).addCodePage(List.of(new MissingLetterAlgorithm()));
        add(new TrominoPuzzle(), new TrominoSolver(), TrominoEditor::new)
                .addCodePage(List.of(new RecursionAlgorithm()));
        add(new GoPuzzle(), new GoSolver(), GoEditor::new).addCodePage(List.of(new NumberingAlgorithm()));
        current.set(all.get(0));
        current.subscribe((before, now) -> {
            before.session().player().pause();
            Platform.runLater(now::focusBoard);
        });
        select(all.get(0));
        all.forEach(tab -> tab.session().subscribe(this::updateTitles));
    }

    private <B, T extends Trace> PuzzleTab<B> add(
            Puzzle<B> puzzle, Solver<B, T> solver, Function<TabContext<B, T>, Editor> editor) {
        Session<B, T> session = new Session<>(solver, Example.of(puzzle).get(0), jobs);
        PuzzleTab<B> content = new PuzzleTab<>(session, editor, viewSettings, commands);
        ToggleButton tab = new ToggleButton();
        tab.setFocusTraversable(false);
        tab.setOnAction(event -> select(content));
        tab.setId(puzzle.id() + "-tab");
        all.add(content);
        buttons.add(tab);
        header.getChildren().add(tab);
        return content;
    }

    /** The row of buttons that choose the tab. */
    Node header() {
        return header;
    }

    List<PuzzleTab<?>> all() {
        return all;
    }

    PuzzleTab<?> current() {
        return current.get();
    }

    void select(PuzzleTab<?> tab) {
        buttons.forEach(button -> button.setSelected(buttons.indexOf(button) == all.indexOf(tab)));
        current.set(tab);
    }

    /** Runs {@code subscriber} now, and whenever another tab is selected or any tab's session changes. */
    Subscription subscribe(Runnable subscriber) {
        return all.stream()
                .map(tab -> tab.session().subscribe(subscriber))
                .reduce(subscribeToCurrent(tab -> subscriber.run()), Subscription::and);
    }

    /** Tells {@code subscriber} the current tab, now and whenever another is selected. */
    Subscription subscribeToCurrent(Consumer<PuzzleTab<?>> subscriber) {
        return current.subscribe(subscriber);
    }

    void updateTitles() {
        for (int i = 0; i < all.size(); i++) {
            Session<?, ?> session = all.get(i).session();
            buttons.get(i)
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

    /** Tells {@code subscriber} the current tab, now and whenever it or its mode changes. */
    Subscription subscribeToActions(Consumer<PuzzleTab<?>> subscriber) {
        ObjectProperty<Subscription> ofTab = new SimpleObjectProperty<>(Subscription.EMPTY);
        return subscribeToCurrent(tab -> {
                    ofTab.get().unsubscribe();
                    ofTab.set(tab.subscribeToActions(() -> subscriber.accept(tab)));
                })
                .and(() -> ofTab.get().unsubscribe());
    }
}
