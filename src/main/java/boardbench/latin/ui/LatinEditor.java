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
import boardbench.ui.control.NotificationBar;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.util.List;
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

/** Types givens in Edit, and entries and pencil marks in Play. */
public final class LatinEditor implements Editor {
    private static final int MAX_LISTED = 3000;

    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final NotificationBar notifications;
    private final SymbolPicker symbols;
    private final HintPanel hintPanel;
    private final LatinActions generation;
    private final LatestJob<Optional<java.math.BigInteger>> counting;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.EDIT);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty unsettled = new SimpleBooleanProperty();
    private final ToggleButton pencil = Controls.styled(new ToggleButton(Messages.format("latin.ui.pencil")), "pencil");
    private final StringProperty hint = new SimpleStringProperty("");
    private final Action askHint;
    private final Action check;
    private final Action solve;
    private final Action generate;

    /** What the next key may still replace, a click or a number that is begun, with the square as it was before. */
    private @Nullable Typing typing;

    private record Typing(Cell cell, String digits, LatinSquare before, LatinSquare after) {}

    private enum Mode {
        EDIT,
        PLAY
    }

    public LatinEditor(TabContext<LatinSquare, LatinTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        symbols = new SymbolPicker(context);
        hintPanel = new HintPanel(context);
        generation = new LatinActions(context);
        counting = context.newLatestJob("ui.job.count", TaskMonitor.DEFAULT_TIME_LIMIT);
        askHint = Actions.of("latin.ui.hint", "F2", hintPanel::hint, playing);
        check = Actions.of("latin.ui.check", "F3", hintPanel::check, playing);
        solve = Actions.of("latin.ui.solve", "Shortcut+Enter", session.solutions()::solveFully, unsettled);
        generate = Actions.of("latin.ui.generate", "Shortcut+Shift+N", () -> generation.askForPuzzles(symbols));
        mode.subscribe((before, now) -> {
            if (session.board().playState().playing() != (now == Mode.PLAY)) {
                session.view().setOption(LatinPuzzle.REVEAL, Option.Flag.OFF);
                change(attempt -> attempt.playing(now == Mode.PLAY));
            }
        });
        context.onLoad(() -> session.view().setOption(LatinPuzzle.REVEAL, Option.Flag.OFF));
        context.onChange(this::follow);
        context.observe(session.view().optionsProperty(), options -> follow());
        Stream.of(symbols.symbol(), pencil.selectedProperty()).forEach(choice -> choice.subscribe(this::showHint));
    }

    private void follow() {
        LatinSquare square = session.board();
        counting.cancel();
        playing.set(square.playState().playing());
        mode.set(playing.get() ? Mode.PLAY : Mode.EDIT);
        boolean hidden = playing.get() && !session.view().options().isOn(LatinPuzzle.REVEAL);
        session.view().answerHiddenProperty().set(hidden);
        session.view().verdictOverrideProperty().set(hidden ? progress(square.played()) : null);
        unsettled.set(!hidden
                && !session.solutions().isSearching()
                && session.solutions().solution().verdict().kind() == Verdict.Kind.UNDECIDED);
        showHint();
    }

    private static Verdict progress(LatinSquare played) {
        List<Clash> clashes = played.clashes();
        if (!clashes.isEmpty()) {
            return Verdict.impossible(
                    Message.of("latin.ui.clash"), clashes.get(0).describe());
        }
        return played.blanks().isEmpty()
                ? Verdict.solved(Message.of("latin.ui.solved"), Message.of("latin.verdict.full.detail"))
                : new Verdict(
                        Verdict.Kind.UNDECIDED,
                        Message.of("latin.ui.toGo", played.blanks().size()),
                        Message.of("latin.ui.toGo.detail"));
    }

    private void showHint() {
        int symbol = Math.min(symbols.symbol().get(), session.board().order());
        String key = symbol == LatinSquare.BLANK
                ? "latin.ui.status.blank"
                : !playing.get()
                        ? "latin.ui.status.given"
                        : pencil.isSelected() ? "latin.ui.status.mark" : "latin.ui.status.entry";
        hint.set(Messages.format(key, session.board().name(symbol)));
    }

    private void change(UnaryOperator<PlayState> change) {
        session.edit(session.board().with(change.apply(session.board().playState())), session.currentPosition());
    }

    @Override
    public List<Node> createTools() {
        ToggleButton auto = Controls.styled(new ToggleButton(Messages.format("latin.ui.autoMarks")), "auto-marks");
        auto.setOnAction(event -> change(attempt -> attempt.autoMarks(auto.isSelected())));
        context.onChange(() -> auto.setSelected(session.board().playState().autoMarks()));
        MenuButton order = generation.orderMenu();
        playing.subscribe(on -> {
            Controls.setShown(pencil, on);
            Controls.setShown(order, !on);
        });
        return List.of(
                SegmentedChoice.of("latin.ui.mode.", List.of(Mode.values()), mode),
                symbols,
                Controls.styled(new HBox(order, pencil, auto, Actions.button(generate)), "toggles"));
    }

    @Override
    public Node createPanel() {
        StepList list = new StepList(context);
        context.onTrace(trace -> {
            List<DeductionStep> steps = trace.steps();
            list.show(
                    steps.isEmpty() ? "" : Messages.format("latin.ui.steps"),
                    IntStream.range(0, Math.min(MAX_LISTED, steps.size()))
                            .mapToObj(i -> row(steps.get(i), i))
                            .toList());
        });
        FlowPane help = Controls.styled(
                new FlowPane(
                        Actions.button(askHint),
                        Actions.button(check),
                        context.viewOptionControls().toggle(LatinPuzzle.REVEAL)),
                "buttons");
        Button rest = Actions.button(solve);
        playing.subscribe(on -> Controls.setShown(help, on));
        unsettled.subscribe(on -> Controls.setShown(rest, on));
        VBox.setVgrow(list, Priority.ALWAYS);
        return Controls.styled(new VBox(help, hintPanel.panel(), rest, list), "column");
    }

    private static StepList.Row row(DeductionStep step, int number) {
        return new StepList.Row(
                null,
                Messages.format(step.title()),
                step.rule() == DeductionRule.REMARK || step.rule() == DeductionRule.CONTRADICTION
                        ? ""
                        : Messages.format(step.rule().title()),
                step.focus(),
                number);
    }

    @Override
    public List<Action> actions() {
        return List.of(
                generate,
                solve,
                Actions.of("latin.ui.count", "", this::count),
                askHint,
                check,
                Actions.of("latin.ui.pencil", "F6", pencil::fire, playing));
    }

    private void count() {
        LatinSquare square = session.board();
        counting.start(
                monitor -> square.clashes().isEmpty()
                        ? Backtracker.count(square.grid(), monitor)
                        : Optional.of(java.math.BigInteger.ZERO),
                found -> notifications.showResult(found.map(count -> Message.of("latin.report.count", count))
                        .orElse(Message.of("puzzle.uncounted"))));
    }

    @Override
    public ObservableValue<String> statusText() {
        return hint;
    }

    @Override
    public void put(List<Cell> stroke) {
        LatinSquare before = session.board();
        session.edit(entered(before, stroke, symbols.symbol().get()));
        // Whoever clicks a cell and then types meant only to choose the cell.
        typing = stroke.size() == 1 ? new Typing(stroke.get(0), "", before, session.board()) : null;
    }

    @Override
    public void remove(List<Cell> stroke) {
        session.edit(entered(session.board(), stroke, LatinSquare.BLANK));
    }

    /** The cursor stays on a number that a further digit could extend. */
    @Override
    public boolean type(Cell cell, char key) {
        LatinSquare square = session.board();
        Alphabet alphabet = square.notation().alphabet();
        Typing begun = typing != null
                        && typing.cell().equals(cell)
                        && typing.after().equals(square)
                        && (typing.digits().isEmpty()
                                || alphabet.typed(typing.digits() + key, square.order()) != LatinSquare.BLANK)
                ? typing
                : null;
        String text = (begun == null ? "" : begun.digits()) + key;
        int typed = alphabet.typed(text, square.order());
        if (typed == LatinSquare.BLANK && !Notation.isBlankMark(key)) {
            return false;
        }
        LatinSquare before = begun == null ? square : begun.before();
        if (text.length() == 1) {
            session.openDocument().beginGesture();
        }
        session.edit(entered(before, List.of(cell), typed));
        typing = alphabet.typed(text + "0", square.order()) == LatinSquare.BLANK
                ? null
                : new Typing(cell, text, before, session.board());
        if (typing == null) {
            session.openDocument().endGesture();
        }
        return typing == null && !playing.get();
    }

    private LatinSquare entered(LatinSquare start, List<Cell> stroke, int symbol) {
        LatinSquare square = start;
        for (Cell cell : stroke) {
            PlayState attempt = square.playState();
            if (!attempt.playing()) {
                square = square.with(cell, symbol);
            } else if (square.grid().get(cell) == LatinSquare.BLANK) {
                boolean marks = pencil.isSelected() && symbol != LatinSquare.BLANK;
                square = square.with(
                        !marks
                                ? attempt.entering(cell, symbol)
                                : attempt.entries().containsKey(cell)
                                        ? attempt
                                        : square.ownMarks().toggling(cell, symbol));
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
        return symbol == LatinSquare.BLANK ? Message.of("ui.cell.empty") : Message.verbatim(square.name(symbol));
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
