package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.latin.solve.search.Backtracker;
import boardbench.latin.view.LatinTrace;
import boardbench.latin.view.LatinViewOptions;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.tab.ModeView;
import boardbench.ui.tab.PlayableEditor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.BoardTool;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.action.Action;

/** Edits a Latin square: the givens in Edit mode, and the entries and pencil marks in Play mode. */
public final class LatinEditor implements PlayableEditor, ModeView {
    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final NotificationCard notifications;
    private final SymbolPicker symbolPicker;
    private final LatinActions latinActions;
    private final GivensTool givensTool;
    private final EntryTool entryTool;
    private final HintPanel hintPanel;
    private final DesignPanel designPanel;
    private final LatinPanel panel;
    private final LatestJob<Optional<BigInteger>> countJob;
    private final ToggleButton pencilButton =
            Controls.styled(new ToggleButton(Messages.format("latin.ui.pencil")), "pencil");
    private final List<Action> newActions;

    public LatinEditor(TabContext<LatinSquare, LatinTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        symbolPicker = new SymbolPicker(context);
        hintPanel = new HintPanel(context);
        latinActions = new LatinActions(context);
        givensTool = new GivensTool(context, symbolPicker.symbolProperty());
        entryTool = new EntryTool(session, symbolPicker.symbolProperty(), pencilButton.selectedProperty(), hintPanel);
        designPanel = new DesignPanel(context);

        countJob = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        panel = new LatinPanel(context, entryTool, designPanel);
        newActions = List.of(
                context.editAction("latin.ui.generate", "", () -> latinActions.showNewPuzzleDialog(symbolPicker)),
                context.editAction("latin.ui.empty", "", () -> latinActions.showEmptyGridDialog(symbolPicker)),
                context.editAction("latin.ui.design", "", () -> latinActions.showDesignDialog(symbolPicker)));
        ObjectProperty<Mode> mode = session.view().modeProperty();
        context.observe(mode, now -> {
            if (isPlaying() != (now == Mode.PLAY)) {
                session.view().setOption(LatinViewOptions.REVEAL, false);
                editPlayState(playState -> playState.withPlaying(now == Mode.PLAY));
            }
        });
        context.onLoad(() -> {
            session.view().setOption(LatinViewOptions.REVEAL, false);
            pencilButton.setSelected(false);
            symbolPicker.symbolProperty().set(1);
        });
        context.onChange(() -> {
            countJob.cancel();
            if (isPlaying() != (mode.get() == Mode.PLAY)) {
                Platform.runLater(() -> mode.set(isPlaying() ? Mode.PLAY : Mode.EDIT));
            }
        });
        Stream.of(symbolPicker.symbolProperty(), pencilButton.selectedProperty())
                .forEach(choice -> choice.subscribe((before, now) -> session.refresh()));
    }

    private boolean isPlaying() {
        return session.board().playState().playing();
    }

    @Override
    public BoardTool tool() {
        return givensTool;
    }

    private void editPlayState(UnaryOperator<PlayState> change) {
        session.edit(
                session.board().withPlayState(change.apply(session.board().playState())), session.currentPosition());
    }

    @Override
    public List<Node> createTools() {
        ToggleButton autoMarksButton =
                Controls.styled(new ToggleButton(Messages.format("latin.ui.autoMarks")), "auto-marks");
        autoMarksButton.setOnAction(
                event -> editPlayState(playState -> playState.withAutoMarks(autoMarksButton.isSelected())));
        context.onChange(
                () -> autoMarksButton.setSelected(session.board().playState().autoMarks()));
        return List.of(symbolPicker, autoMarksButton);
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("steps", "latin.ui.page", panel.createNode()));
    }

    @Override
    public List<Action> createActions() {
        List<Action> all = new ArrayList<>(designPanel.actions());
        all.addAll(List.of(
                Actions.SEPARATOR, panel.solveAction, Actions.of("latin.ui.count", "", this::countCompletions)));
        return all;
    }

    private void countCompletions() {
        LatinSquare square = session.board();
        countJob.start(
                monitor -> square.clashes().isEmpty()
                        ? Backtracker.count(square.grid(), monitor)
                        : Optional.of(BigInteger.ZERO),
                found -> notifications.showResult(found.map(count -> Message.of("latin.report.count", count))
                        .orElse(Message.of("puzzle.uncounted"))));
    }

    @Override
    public Message describe(Cell cell) {
        LatinSquare square = session.board();
        int symbol = square.playState().playing()
                ? square.playState().entries().getOrDefault(cell, square.grid().get(cell))
                : square.grid().get(cell);
        return symbol == LatinSquare.BLANK ? Message.of("ui.cell.empty") : Message.verbatim(square.symbolName(symbol));
    }

    @Override
    public ModeView createEditMode() {
        return this;
    }

    @Override
    public ModeView createPlayMode() {
        SymbolPicker picker = new SymbolPicker(context);
        picker.symbolProperty().bindBidirectional(symbolPicker.symbolProperty());
        return new ModeView() {
            @Override
            public BoardTool tool() {
                return entryTool;
            }

            @Override
            public List<Node> createTools() {
                return List.of(
                        picker, pencilButton, context.viewOptionControls().toggleButton(LatinViewOptions.REVEAL));
            }

            @Override
            public List<SidePage> createPages() {
                return List.of(new SidePage("hints", "ui.hint", hintPanel.createNode()));
            }

            @Override
            public List<Action> createActions() {
                return List.of(Actions.of("latin.ui.pencil", "Shortcut+M", pencilButton::fire));
            }
        };
    }

    @Override
    public List<Action> newActions() {
        return newActions;
    }

    @Override
    public Node createSizeControl() {
        return latinActions.createOrderMenu();
    }
}
