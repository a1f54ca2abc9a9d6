package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.Clash;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.model.PlayState;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.search.Backtracker;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.Option;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** Edits a Latin square: the givens in Edit mode, and the entries and pencil marks in Play mode. */
public final class LatinEditor implements Editor {
    private static final int MAX_LISTED_STEPS = 3000;

    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final NotificationCard notifications;
    private final SymbolPicker symbolPicker;
    private final HintPanel hintPanel;
    private final LatinActions latinActions;
    private final LatestJob<Optional<BigInteger>> countJob;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.EDIT);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty undecided = new SimpleBooleanProperty();
    private final ToggleButton pencilButton =
            Controls.styled(new ToggleButton(Messages.format("latin.ui.pencil")), "pencil");
    private final StringProperty statusText = new SimpleStringProperty("");
    private final Action hintAction;
    private final Action checkAction;
    private final Action solveAction;
    private final Action generateAction;

    /** The last click or partly typed number, which the next key may still replace. */
    private @Nullable PendingInput pendingInput;

    private record PendingInput(Cell cell, String digits, LatinSquare before, LatinSquare after) {
        /** Whether the key replaces the click or extends the number, with no other edit in between. */
        boolean isContinuedBy(Cell target, char key, LatinSquare current) {
            if (!cell.equals(target) || !after.equals(current)) {
                return false;
            }
            Alphabet alphabet = current.notation().alphabet();
            return digits.isEmpty() || alphabet.parseSymbol(digits + key, current.order()) != LatinSquare.BLANK;
        }
    }

    private enum Mode {
        EDIT,
        PLAY
    }

    public LatinEditor(TabContext<LatinSquare, LatinTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        symbolPicker = new SymbolPicker(context);
        hintPanel = new HintPanel(context);
        latinActions = new LatinActions(context);
        countJob = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        hintAction = Actions.of("latin.ui.hint", "F2", hintPanel::showHint, playing);
        checkAction = Actions.of("latin.ui.check", "F3", hintPanel::checkEntries, playing);
        solveAction = Actions.of("latin.ui.solve", "Shortcut+Enter", session.solutions()::solveFully, undecided);
        generateAction = Actions.of(
                "latin.ui.generate", "Shortcut+Shift+N", () -> latinActions.showNewPuzzleDialog(symbolPicker));
        mode.subscribe((before, now) -> {
            if (session.board().playState().playing() != (now == Mode.PLAY)) {
                session.view().setOption(LatinPuzzle.REVEAL, Option.Flag.OFF);
                editPlayState(playState -> playState.withPlaying(now == Mode.PLAY));
            }
        });
        context.onLoad(() -> {
            session.view().setOption(LatinPuzzle.REVEAL, Option.Flag.OFF);
            pencilButton.setSelected(false);
            symbolPicker.symbolProperty().set(1);
        });
        context.onChange(this::updateFromSession);
        context.observe(session.view().optionsProperty(), options -> updateFromSession());
        Stream.of(symbolPicker.symbolProperty(), pencilButton.selectedProperty())
                .forEach(choice -> choice.subscribe(this::updateStatusText));
    }

    private void updateFromSession() {
        LatinSquare square = session.board();
        countJob.cancel();
        playing.set(square.playState().playing());
        mode.set(playing.get() ? Mode.PLAY : Mode.EDIT);
        boolean hidden = playing.get() && !session.view().options().isOn(LatinPuzzle.REVEAL);
        session.view().answerHiddenProperty().set(hidden);
        session.view().verdictOverrideProperty().set(hidden ? playVerdict(square.withEntriesFilledIn()) : null);
        undecided.set(!hidden
                && !session.solutions().isSearching()
                && session.solutions().solution().verdict().kind() == Verdict.Kind.UNDECIDED);
        updateStatusText();
    }

    private static Verdict playVerdict(LatinSquare filledIn) {
        List<Clash> clashes = filledIn.clashes();
        if (!clashes.isEmpty()) {
            return Verdict.impossible(
                    Message.of("latin.ui.clash"), clashes.get(0).describe());
        }
        return filledIn.blanks().isEmpty()
                ? Verdict.solved(Message.of("latin.ui.solved"), Message.of("latin.verdict.full.detail"))
                : new Verdict(
                        Verdict.Kind.UNDECIDED,
                        Message.of("latin.ui.toGo", filledIn.blanks().size()),
                        Message.of("latin.ui.toGo.detail"));
    }

    private void updateStatusText() {
        int symbol =
                Math.min(symbolPicker.symbolProperty().get(), session.board().order());
        String key;
        if (symbol == LatinSquare.BLANK) {
            key = "latin.ui.status.blank";
        } else if (!playing.get()) {
            key = "latin.ui.status.given";
        } else {
            key = pencilButton.isSelected() ? "latin.ui.status.mark" : "latin.ui.status.entry";
        }
        statusText.set(Messages.format(key, session.board().symbolName(symbol)));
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
        MenuButton orderMenu = latinActions.createOrderMenu();
        playing.subscribe(on -> {
            Controls.setShown(pencilButton, on);
            Controls.setShown(orderMenu, !on);
        });
        return List.of(
                SegmentedChoice.of("latin.ui.mode.", List.of(Mode.values()), mode),
                symbolPicker,
                Controls.styled(
                        new HBox(orderMenu, pencilButton, autoMarksButton, Actions.button(generateAction)), "toggles"));
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("latin.ui.page", createPanel()));
    }

    private Node createPanel() {
        StepList list = new StepList(context);
        context.onTrace(trace -> {
            List<DeductionStep> steps = trace.steps();
            list.show(
                    "",
                    IntStream.range(0, Math.min(MAX_LISTED_STEPS, steps.size()))
                            .mapToObj(i -> stepRow(steps.get(i), i))
                            .toList());
        });
        FlowPane playButtons = Controls.styled(
                new FlowPane(
                        Actions.button(hintAction),
                        Actions.button(checkAction),
                        context.viewOptionControls().toggleButton(LatinPuzzle.REVEAL)),
                "buttons");
        Button solveButton = Actions.button(solveAction);
        playing.subscribe(on -> Controls.setShown(playButtons, on));
        undecided.subscribe(on -> Controls.setShown(solveButton, on));
        VBox.setVgrow(list, Priority.ALWAYS);
        return Controls.styled(new VBox(playButtons, hintPanel.createNode(), solveButton, list), "column");
    }

    private static StepList.Row stepRow(DeductionStep step, int number) {
        return new StepList.Row(
                null,
                Messages.format(step.title()),
                step.rule() == DeductionRule.REMARK || step.rule() == DeductionRule.CONTRADICTION
                        ? ""
                        : Messages.format(step.rule().title()),
                step.targetCells(),
                number);
    }

    @Override
    public List<Action> actions() {
        return List.of(
                generateAction,
                solveAction,
                Actions.of("latin.ui.count", "", this::countCompletions),
                hintAction,
                checkAction,
                Actions.of("latin.ui.pencil", "F6", pencilButton::fire, playing));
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
    public ObservableValue<String> statusText() {
        return statusText;
    }

    @Override
    public void put(List<Cell> stroke) {
        LatinSquare before = session.board();
        session.edit(
                withSymbolEntered(before, stroke, symbolPicker.symbolProperty().get()));
        // A user who clicks a cell and then types only meant to select it, so the next key replaces the click.
        pendingInput = stroke.size() == 1 ? new PendingInput(stroke.get(0), "", before, session.board()) : null;
    }

    @Override
    public void remove(List<Cell> stroke) {
        session.edit(withSymbolEntered(session.board(), stroke, LatinSquare.BLANK));
    }

    /** The cursor does not advance while another digit could still extend the number. */
    @Override
    public boolean type(Cell cell, char key) {
        LatinSquare square = session.board();
        Alphabet alphabet = square.notation().alphabet();
        if (alphabet == Alphabet.WORDS && Character.isLetter(key)) {
            return typeInitial(cell, key);
        }
        PendingInput continued =
                pendingInput != null && pendingInput.isContinuedBy(cell, key, square) ? pendingInput : null;
        String text = (continued == null ? "" : continued.digits()) + key;
        int symbol = alphabet.parseSymbol(text, square.order());
        if (symbol == LatinSquare.BLANK && !Notation.isBlankMark(key)) {
            return false;
        }
        LatinSquare before = continued == null ? square : continued.before();
        if (text.length() == 1) {
            session.openDocument().beginGesture();
        }
        session.edit(withSymbolEntered(before, List.of(cell), symbol));
        boolean canBeExtended = alphabet.parseSymbol(text + "0", square.order()) != LatinSquare.BLANK;
        pendingInput = canBeExtended ? new PendingInput(cell, text, before, session.board()) : null;
        if (pendingInput == null) {
            session.openDocument().endGesture();
        }
        return pendingInput == null && !playing.get();
    }

    /** Enters the name that starts with a letter. Where several do, the same key steps through them. */
    private boolean typeInitial(Cell cell, char key) {
        LatinSquare square = session.board();
        List<Integer> matches = IntStream.rangeClosed(1, square.order())
                .filter(symbol -> square.symbolName(symbol).regionMatches(true, 0, String.valueOf(key), 0, 1))
                .boxed()
                .toList();
        if (matches.isEmpty()) {
            return false;
        }
        boolean replacesClick = pendingInput != null
                && pendingInput.digits().isEmpty()
                && pendingInput.isContinuedBy(cell, key, square);
        LatinSquare before =
                replacesClick ? Objects.requireNonNull(pendingInput).before() : square;
        pendingInput = null;
        int next = (matches.indexOf(before.withEntriesFilledIn().grid().get(cell)) + 1) % matches.size();
        session.edit(withSymbolEntered(before, List.of(cell), matches.get(next)));
        return matches.size() == 1 && !playing.get();
    }

    private LatinSquare withSymbolEntered(LatinSquare start, List<Cell> stroke, int symbol) {
        LatinSquare square = start;
        for (Cell cell : stroke) {
            PlayState playState = square.playState();
            if (!playState.playing()) {
                square = square.with(cell, symbol);
            } else if (square.grid().get(cell) == LatinSquare.BLANK) {
                boolean isPencilMark = pencilButton.isSelected() && symbol != LatinSquare.BLANK;
                if (!isPencilMark) {
                    square = square.withPlayState(playState.withEntry(cell, symbol));
                } else if (!playState.entries().containsKey(cell)) {
                    square = square.withPlayState(
                            square.playStateWithEditableMarks().withMarkToggled(cell, symbol));
                }
            }
        }
        return square;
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
    public void paintOverlay(Pen pen) {
        hintPanel.paint(pen);
    }

    @Override
    public void dispose() {
        context.dispose();
    }
}
