package boardbench.latin.ui;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Outline;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Style;
import boardbench.latin.HintPicture;
import boardbench.latin.Square;
import boardbench.latin.deduce.Coach;
import boardbench.latin.deduce.Step;
import boardbench.latin.solve.Triple;
import boardbench.ui.Controls;
import boardbench.ui.Inquiry;
import boardbench.ui.Jobs;
import boardbench.ui.Session;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Hint and Check. A hint first shows where to look, and only when asked again says the step. */
final class Tutor {
    private final Session<Square> session;
    private final Label words = Controls.styled(Controls.note(""), "advice");
    private final Button onward = Controls.styled(new Button(), "onward");
    private final Inquiry<Advice> inquiry;
    private final Deque<Step> coming = new ArrayDeque<>();
    private final List<Step> eliminations = new ArrayList<>();
    private @Nullable Picture candidates;
    private boolean pointed;
    private List<Cell> lit = List.of();
    private List<Cell> focus = List.of();
    private List<Cell> wrong = List.of();

    private record Advice(Optional<List<Cell>> mistakes, List<Step> steps) {}

    Tutor(Session<Square> session) {
        this.session = session;

        inquiry = new Inquiry<>(session.jobs(), Message.of("ui.job.solve"), Budget.USUAL);
        session.watch(() -> {
            inquiry.drop();
            coming.clear();
            eliminations.clear();
            candidates = null;
            pointed = false;
            say(Message.verbatim(""));
            show(List.of(), List.of(), List.of());
        });
    }

    /** What the tutor says. It stands in the side panel, where it covers no cell. */
    Node panel() {
        return Controls.styled(new VBox(words, Controls.styled(new FlowPane(onward), "buttons")), "section");
    }

    private void say(Message message) {
        words.setText(Words.of(message));
        Controls.reveal(words, !words.getText().isEmpty());
        Controls.reveal(onward, false);
    }

    private void say(Message message, String key, Runnable next) {
        say(message);
        onward.setText(Words.of(key));
        onward.setOnAction(event -> next.run());
        Controls.reveal(onward, true);
    }

    void check() {
        Square square = session.board();
        inquiry.ask(budget -> new Advice(Coach.mistakes(square, budget), List.of()), advice -> {
            if (isSound(advice)) {
                say(Message.of("latin.ui.check.sound"));
            }
        });
    }

    void hint() {
        if (!coming.isEmpty()) {
            tell();
            return;
        }
        Square square = session.board();
        Jobs.Work<Advice> think = budget -> {
            Optional<List<Cell>> mistakes = Coach.mistakes(square, budget);
            return new Advice(
                    mistakes, mistakes.filter(List::isEmpty).isPresent() ? Coach.hint(square, budget) : List.of());
        };
        inquiry.ask(think, advice -> {
            eliminations.clear();
            coming.addAll(advice.steps());
            if (isSound(advice) && coming.isEmpty()) {
                say(Message.of(square.played().blanks().isEmpty() ? "latin.step.full" : "latin.ui.hint.none"));
            } else if (!coming.isEmpty()) {
                tell();
            }
        });
    }

    private boolean isSound(Advice advice) {
        show(List.of(), List.of(), advice.mistakes().orElse(List.of()));
        if (advice.mistakes().isEmpty()) {
            say(Message.of("latin.ui.check.unknown"));
        } else if (!wrong.isEmpty()) {
            say(Message.of("latin.ui.check.wrong", wrong.size()));
        }
        return advice.mistakes().isPresent() && wrong.isEmpty();
    }

    private void tell() {
        Step step = pointed ? coming.remove() : coming.element();
        pointed = !pointed;
        boolean eliminates = step.placed().isEmpty();
        if (eliminates && !pointed) {
            eliminations.add(step);
        }
        candidates = eliminates || !eliminations.isEmpty()
                ? HintPicture.of(session.board(), eliminations, eliminates && !pointed)
                : null;
        show(step.lit(), pointed ? List.of() : step.focus(), List.of());
        if (pointed) {
            say(Message.of("latin.ui.hint.look." + step.rule().id()), "latin.ui.hint.more", this::hint);
        } else if (eliminates) {
            say(step.sentence(), "latin.ui.hint.next", this::hint);
        } else {
            say(
                    step.sentence(),
                    "latin.ui.hint.enter",
                    () -> enter(step.placed().get(0)));
        }
    }

    private void enter(int triple) {
        Square square = session.board();
        Cell cell = Triple.cell(triple);
        if (focus.contains(cell)) {
            session.edit(square.with(square.attempt().entering(cell, Triple.get(triple, Triple.SYMBOL) + 1)));
        }
    }

    private void show(List<Cell> grounds, List<Cell> about, List<Cell> mistaken) {
        lit = grounds.stream().distinct().toList();
        focus = about;
        wrong = mistaken;
        session.player().repaint();
    }

    void paint(Pen pen) {
        if (candidates != null && session.concealed().get()) {
            candidates.paint(pen);
        }
        lit.forEach(cell ->
                pen.cell(cell.row(), cell.column(), 0, 0, Style.fill(Argb.faded(pen.colour(Ink.ACCENT), 0.14))));
        focus.forEach(cell -> pen.cell(cell.row(), cell.column(), 0.04, 0.04, Style.stroke(pen.colour(Ink.MARK), 3)));
        for (Cell cell : wrong) {
            pen.cell(cell.row(), cell.column(), 0.04, 0.04, Style.stroke(pen.colour(Ink.DANGER), 3));
            pen.path(
                    Outline.lines(cell.column() + 0.2, cell.row() + 0.8, cell.column() + 0.8, cell.row() + 0.2),
                    Style.stroke(pen.colour(Ink.DANGER), 2));
        }
    }
}
