package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.VectorPath;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.deduce.HintFinder;
import boardbench.latin.solve.search.Triple;
import boardbench.latin.view.HintPicture;
import boardbench.latin.view.LatinTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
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
final class HintPanel {
    private final Session<LatinSquare, LatinTrace> session;
    private final Label words = Controls.styled(Controls.note(""), "advice");
    private final Button onward = Controls.styled(new Button(), "onward");
    private final LatestJob<Advice> latestJob;
    private final Deque<DeductionStep> coming = new ArrayDeque<>();
    private final List<DeductionStep> eliminations = new ArrayList<>();
    private @Nullable Picture candidates;
    private boolean pointed;
    private List<Cell> lit = List.of();
    private List<Cell> focus = List.of();
    private List<Cell> wrong = List.of();

    private record Advice(Optional<List<Cell>> mistakes, List<DeductionStep> steps) {}

    HintPanel(TabContext<LatinSquare, LatinTrace> context) {
        session = context.session();

        latestJob = context.newLatestJob("ui.job.solve", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.onChange(() -> {
            latestJob.cancel();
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
        words.setText(Messages.format(message));
        Controls.setShown(words, !words.getText().isEmpty());
        Controls.setShown(onward, false);
    }

    private void say(Message message, String key, Runnable next) {
        say(message);
        onward.setText(Messages.format(key));
        onward.setOnAction(event -> next.run());
        Controls.setShown(onward, true);
    }

    void check() {
        LatinSquare square = session.board();
        latestJob.start(monitor -> new Advice(HintFinder.mistakes(square, monitor), List.of()), advice -> {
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
        LatinSquare square = session.board();
        JobRunner.Work<Advice> think = monitor -> {
            Optional<List<Cell>> mistakes = HintFinder.mistakes(square, monitor);
            return new Advice(
                    mistakes,
                    mistakes.filter(List::isEmpty).isPresent() ? HintFinder.hint(square, monitor) : List.of());
        };
        latestJob.start(think, advice -> {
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
        DeductionStep step = pointed ? coming.remove() : coming.element();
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
        LatinSquare square = session.board();
        Cell cell = Triple.cell(triple);
        if (focus.contains(cell)) {
            session.edit(square.with(square.playState().entering(cell, Triple.get(triple, Triple.SYMBOL) + 1)));
        }
    }

    private void show(List<Cell> grounds, List<Cell> about, List<Cell> mistaken) {
        lit = grounds.stream().distinct().toList();
        focus = about;
        wrong = mistaken;
        session.player().repaint();
    }

    void paint(Pen pen) {
        if (candidates != null && session.view().answerHiddenProperty().get()) {
            candidates.paint(pen);
        }
        lit.forEach(cell -> pen.cell(
                cell.row(), cell.column(), 0, 0, ShapeStyle.fill(Argb.faded(pen.colour(ThemeColour.ACCENT), 0.14))));
        focus.forEach(cell ->
                pen.cell(cell.row(), cell.column(), 0.04, 0.04, ShapeStyle.stroke(pen.colour(ThemeColour.MARK), 3)));
        for (Cell cell : wrong) {
            pen.cell(cell.row(), cell.column(), 0.04, 0.04, ShapeStyle.stroke(pen.colour(ThemeColour.DANGER), 3));
            pen.path(
                    VectorPath.lines(cell.column() + 0.2, cell.row() + 0.8, cell.column() + 0.8, cell.row() + 0.2),
                    ShapeStyle.stroke(pen.colour(ThemeColour.DANGER), 2));
        }
    }
}
