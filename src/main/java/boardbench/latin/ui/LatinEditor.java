package boardbench.latin.ui;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Pen;
import boardbench.latin.Alphabet;
import boardbench.latin.Attempt;
import boardbench.latin.Clash;
import boardbench.latin.Latin;
import boardbench.latin.Notation;
import boardbench.latin.Square;
import boardbench.latin.SquareTrace;
import boardbench.latin.deduce.Rule;
import boardbench.latin.deduce.Step;
import boardbench.latin.solve.Backtracker;
import boardbench.puzzle.Option;
import boardbench.puzzle.Verdict;
import boardbench.ui.Action;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.Inquiry;
import boardbench.ui.Notices;
import boardbench.ui.OptionControls;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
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
import org.jspecify.annotations.Nullable;

/** Types givens in Edit, and entries and pencil marks in Play. */
public final class LatinEditor implements Editor {
    private static final int MOST_LISTED = 3000;

    private final Session<Square> session;
    private final Notices notices;
    private final SymbolChoice symbols;
    private final Tutor tutor;
    private final Making making;
    private final Inquiry<Optional<java.math.BigInteger>> counting;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.EDIT);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty unsettled = new SimpleBooleanProperty();
    private final ToggleButton pencil = Controls.styled(new ToggleButton(Words.of("latin.ui.pencil")), "pencil");
    private final StringProperty hint = new SimpleStringProperty("");
    private final Action askHint;
    private final Action check;
    private final Action solve;
    private final Action generate;

    /** What the next key may still replace, a click or a number that is begun, with the square as it was before. */
    private @Nullable Typing typing;

    private record Typing(Cell cell, String digits, Square before, Square after) {}

    private enum Mode {
        EDIT,
        PLAY
    }

    public LatinEditor(Session<Square> session, Notices notices) {
        this.session = session;
        this.notices = notices;
        symbols = new SymbolChoice(session);
        tutor = new Tutor(session);
        making = new Making(session, notices);
        counting = new Inquiry<>(session.jobs(), Message.of("ui.job.count"), Budget.USUAL);
        askHint = new Action("latin.ui.hint", "F2", tutor::hint, playing);
        check = new Action("latin.ui.check", "F3", tutor::check, playing);
        solve = new Action("latin.ui.solve", "Shortcut+Enter", session::explain, unsettled);
        generate = new Action("latin.ui.generate", "Shortcut+Shift+N", () -> making.askForPuzzles(symbols));
        mode.subscribe((before, now) -> {
            if (session.board().attempt().playing() != (now == Mode.PLAY)) {
                session.choose(Latin.REVEAL, Option.Flag.OFF);
                change(attempt -> attempt.playing(now == Mode.PLAY));
            }
        });
        session.onLoad(() -> session.choose(Latin.REVEAL, Option.Flag.OFF));
        session.watch(this::follow);
        session.view().subscribe(this::follow);
        Stream.of(symbols.symbol(), pencil.selectedProperty()).forEach(choice -> choice.subscribe(this::showHint));
    }

    private void follow() {
        Square square = session.board();
        counting.drop();
        playing.set(square.attempt().playing());
        mode.set(playing.get() ? Mode.PLAY : Mode.EDIT);
        boolean hidden = playing.get() && !session.view().get().isOn(Latin.REVEAL);
        session.concealed().set(hidden);
        session.remark().set(hidden ? progress(square.played()) : null);
        unsettled.set(!hidden
                && !session.isSearching()
                && session.solution().verdict().kind() == Verdict.Kind.UNDECIDED);
        showHint();
    }

    private static Verdict progress(Square played) {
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
        String key = symbol == Square.BLANK
                ? "latin.ui.status.blank"
                : !playing.get()
                        ? "latin.ui.status.given"
                        : pencil.isSelected() ? "latin.ui.status.mark" : "latin.ui.status.entry";
        hint.set(Words.of(key, session.board().name(symbol)));
    }

    private void change(UnaryOperator<Attempt> change) {
        session.editAtStep(session.board().with(change.apply(session.board().attempt())));
    }

    @Override
    public List<Node> tools() {
        ToggleButton auto = Controls.styled(new ToggleButton(Words.of("latin.ui.autoMarks")), "auto-marks");
        auto.setOnAction(event -> change(attempt -> attempt.autoMarks(auto.isSelected())));
        session.watch(() -> auto.setSelected(session.board().attempt().autoMarks()));
        MenuButton order = making.orderMenu();
        playing.subscribe(on -> {
            Controls.reveal(pencil, on);
            Controls.reveal(order, !on);
        });
        return List.of(
                Toggles.of("latin.ui.mode.", List.of(Mode.values()), mode),
                symbols,
                Controls.styled(new HBox(order, pencil, auto, generate.button()), "toggles"));
    }

    @Override
    public Node panel() {
        RowList list = new RowList(session);
        session.player().watchTrace(trace -> {
            List<Step> steps = trace instanceof SquareTrace reasoning ? reasoning.steps() : List.of();
            list.show(
                    steps.isEmpty() ? "" : Words.of("latin.ui.steps"),
                    IntStream.range(0, Math.min(MOST_LISTED, steps.size()))
                            .mapToObj(i -> row(steps.get(i), i))
                            .toList());
        });
        FlowPane help = Controls.styled(
                new FlowPane(
                        askHint.button(),
                        check.button(),
                        OptionControls.ofView(session).toggle(Latin.REVEAL)),
                "buttons");
        Button rest = solve.button();
        playing.subscribe(on -> Controls.reveal(help, on));
        unsettled.subscribe(on -> Controls.reveal(rest, on));
        VBox.setVgrow(list, Priority.ALWAYS);
        return Controls.styled(new VBox(help, tutor.panel(), rest, list), "column");
    }

    private static RowList.Row row(Step step, int number) {
        return new RowList.Row(
                null,
                Words.of(step.title()),
                step.rule() == Rule.REMARK || step.rule() == Rule.CONTRADICTION
                        ? ""
                        : Words.of(step.rule().title()),
                step.focus(),
                number);
    }

    @Override
    public List<Action> actions() {
        return List.of(
                generate,
                solve,
                new Action("latin.ui.count", "", this::count),
                askHint,
                check,
                new Action("latin.ui.pencil", "F6", pencil::fire, playing));
    }

    private void count() {
        Square square = session.board();
        counting.ask(
                budget -> square.clashes().isEmpty()
                        ? Backtracker.count(square.grid(), budget)
                        : Optional.of(java.math.BigInteger.ZERO),
                found -> notices.result(found.map(count -> Message.of("latin.report.count", count))
                        .orElse(Message.of("puzzle.uncounted"))));
    }

    @Override
    public ObservableValue<String> hint() {
        return hint;
    }

    @Override
    public void put(List<Cell> stroke) {
        Square before = session.board();
        session.edit(entered(before, stroke, symbols.symbol().get()));
        // Whoever clicks a cell and then types meant only to choose the cell.
        typing = stroke.size() == 1 ? new Typing(stroke.get(0), "", before, session.board()) : null;
    }

    @Override
    public void remove(List<Cell> stroke) {
        session.edit(entered(session.board(), stroke, Square.BLANK));
    }

    /** The cursor stays on a number that a further digit could extend. */
    @Override
    public boolean type(Cell cell, char key) {
        Square square = session.board();
        Alphabet alphabet = square.notation().alphabet();
        Typing begun = typing != null
                        && typing.cell().equals(cell)
                        && typing.after().equals(square)
                        && (typing.digits().isEmpty()
                                || alphabet.typed(typing.digits() + key, square.order()) != Square.BLANK)
                ? typing
                : null;
        String text = (begun == null ? "" : begun.digits()) + key;
        int typed = alphabet.typed(text, square.order());
        if (typed == Square.BLANK && !Notation.isBlankMark(key)) {
            return false;
        }
        Square before = begun == null ? square : begun.before();
        if (text.length() == 1) {
            session.beginGesture();
        }
        session.edit(entered(before, List.of(cell), typed));
        typing = alphabet.typed(text + "0", square.order()) == Square.BLANK
                ? null
                : new Typing(cell, text, before, session.board());
        if (typing == null) {
            session.endGesture();
        }
        return typing == null && !playing.get();
    }

    private Square entered(Square start, List<Cell> stroke, int symbol) {
        Square square = start;
        for (Cell cell : stroke) {
            Attempt attempt = square.attempt();
            if (!attempt.playing()) {
                square = square.with(cell, symbol);
            } else if (square.grid().get(cell) == Square.BLANK) {
                boolean marks = pencil.isSelected() && symbol != Square.BLANK;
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
        Square square = session.board();
        int symbol = square.attempt().playing()
                ? square.attempt().entries().getOrDefault(cell, square.grid().get(cell))
                : square.grid().get(cell);
        return symbol == Square.BLANK ? Message.of("ui.cell.empty") : Message.verbatim(square.name(symbol));
    }

    @Override
    public void overlay(Pen pen) {
        tutor.paint(pen);
    }
}
