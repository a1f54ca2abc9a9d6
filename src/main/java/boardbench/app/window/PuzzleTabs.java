package boardbench.app.window;

import boardbench.document.Example;
import boardbench.i18n.Messages;
import boardbench.puzzle.Trace;
import boardbench.ui.control.Controls;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.PuzzleModule;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.ViewSettings;
import boardbench.ui.tab.WindowCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Subscription;

/** The tabs of a window, one for each puzzle. */
final class PuzzleTabs {
    private final HBox header = Controls.styled(new HBox(), "puzzles");
    private final List<ToggleButton> buttons = new ArrayList<>();
    private final ObjectProperty<PuzzleTab<?>> current = new SimpleObjectProperty<>();
    private final List<PuzzleTab<?>> all = new ArrayList<>();

    PuzzleTabs(List<PuzzleModule<?, ?>> modules, JobRunner jobs, ViewSettings viewSettings, WindowCommands commands) {
        header.setMinWidth(Region.USE_PREF_SIZE);
        modules.forEach(module -> add(module, jobs, viewSettings, commands));
        current.set(all.get(0));
        current.subscribe((before, now) -> {
            before.session().player().pause();
            Platform.runLater(now::focusBoard);
        });
        select(all.get(0));
        all.forEach(tab -> tab.session().subscribe(this::updateTitles));
    }

    private <B, T extends Trace> void add(
            PuzzleModule<B, T> module, JobRunner jobs, ViewSettings viewSettings, WindowCommands commands) {
        Session<B, T> session = new Session<>(module, Example.of(module).get(0), jobs);
        PuzzleTab<B> content = new PuzzleTab<>(session, module::createEditor, viewSettings, commands);
        ToggleButton tab = new ToggleButton();
        tab.setFocusTraversable(false);
        tab.setOnAction(event -> select(content));
        tab.setId(module.id() + "-tab");
        all.add(content);
        buttons.add(tab);
        header.getChildren().add(tab);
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
