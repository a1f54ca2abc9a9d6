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
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Runs the Hint and Check actions. A hint first shows where to look, and explains the step on a second request. */
final class HintPanel {
    private final Session<LatinSquare, LatinTrace> session;
    private final Label messageLabel = Controls.styled(Controls.note(""), "advice");
    private final Button nextButton = Controls.styled(new Button(), "onward");
    private final LatestJob<HintResult> latestJob;
    private final Deque<DeductionStep> pendingSteps = new ArrayDeque<>();
    private final List<DeductionStep> eliminations = new ArrayList<>();
    private @Nullable Picture candidatePicture;
    private boolean showingWhereToLook;
    private List<Cell> supportingCells = List.of();
    private List<Cell> targetCells = List.of();
    private List<Cell> wrongCells = List.of();

    /** The square in which the wrong cells were found. */
    private @Nullable LatinSquare checkedSquare;

    /** The candidate that the last hint has explained and offers to enter. */
    private @Nullable Integer offeredTriple;

    private record HintResult(Optional<List<Cell>> mistakes, List<DeductionStep> steps) {}

    HintPanel(TabContext<LatinSquare, LatinTrace> context) {
        session = context.session();

        latestJob = context.newLatestJob("ui.job.solve", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.onChange(() -> {
            latestJob.cancel();
            pendingSteps.clear();
            eliminations.clear();
            candidatePicture = null;
            showingWhereToLook = false;
            offeredTriple = null;
            showMessage(Message.verbatim(""));
            highlight(List.of(), List.of(), remainingMistakes());
        });
    }

    /** How many entries are known to be wrong. */
    int mistakeCount() {
        return wrongCells.size();
    }

    /**
     * The wrong cells that an edit has left as they were. With several completions, a change to any other entry may make them
     * right.
     */
    private List<Cell> remainingMistakes() {
        LatinSquare square = session.board();
        LatinSquare checked = checkedSquare;
        if (wrongCells.isEmpty()
                || checked == null
                || !square.playState().playing()
                || !square.grid().equals(checked.grid())) {
            return List.of();
        }
        Map<Cell, Integer> entries = square.playState().entries();
        Map<Cell, Integer> checkedEntries = checked.playState().entries();
        boolean stillWrong = session.trace().difficultyOf(square).isPresent()
                || entries.entrySet().containsAll(checkedEntries.entrySet());
        return wrongCells.stream()
                .filter(cell -> stillWrong && Objects.equals(entries.get(cell), checkedEntries.get(cell)))
                .toList();
    }

    /** Creates the message area. It goes in the side panel, where it covers no cell. */
    Node createNode() {
        VBox node = Controls.styled(
                new VBox(CjkFont.follow(messageLabel), Controls.styled(new FlowPane(nextButton), "buttons")),
                "section");
        messageLabel.visibleProperty().subscribe(shown -> Controls.setShown(node, shown));
        return node;
    }

    private void showMessage(Message message) {
        messageLabel.setText(Messages.format(message));
        Controls.setShown(messageLabel, !messageLabel.getText().isEmpty());
        Controls.setShown(nextButton, false);
    }

    private void showMessage(Message message, String buttonKey, Runnable buttonAction) {
        showMessage(message);
        nextButton.setText(Messages.format(buttonKey));
        nextButton.setOnAction(event -> buttonAction.run());
        Controls.setShown(nextButton, true);
    }

    void checkEntries() {
        LatinSquare square = session.board();
        latestJob.start(monitor -> new HintResult(HintFinder.findMistakes(square, monitor), List.of()), result -> {
            if (reportMistakes(result)) {
                showMessage(Message.of("latin.ui.check.sound"));
            }
        });
    }

    /** Goes to the next stage of the current hint, the last of which enters the symbol, or else starts a new hint. */
    void showHint() {
        if (offeredTriple != null) {
            enterSymbol(offeredTriple);
            return;
        }
        if (!pendingSteps.isEmpty()) {
            showNextStage();
            return;
        }
        LatinSquare square = session.board();
        JobRunner.Work<HintResult> findHint = monitor -> {
            Optional<List<Cell>> mistakes = HintFinder.findMistakes(square, monitor);
            return new HintResult(
                    mistakes,
                    mistakes.filter(List::isEmpty).isPresent() ? HintFinder.findHint(square, monitor) : List.of());
        };
        latestJob.start(findHint, result -> {
            eliminations.clear();
            pendingSteps.addAll(result.steps());
            if (reportMistakes(result) && pendingSteps.isEmpty()) {
                showMessage(Message.of(
                        square.withEntriesFilledIn().blanks().isEmpty() ? "latin.step.full" : "latin.ui.hint.none"));
            } else if (!pendingSteps.isEmpty()) {
                showNextStage();
            }
        });
    }

    /** Shows the wrong entries, if there are any. Returns true if all entries are known to be correct. */
    private boolean reportMistakes(HintResult result) {
        checkedSquare = session.board();
        offeredTriple = null;
        highlight(List.of(), List.of(), result.mistakes().orElse(List.of()));
        if (result.mistakes().isEmpty()) {
            showMessage(Message.of("latin.ui.check.unknown"));
        } else if (!wrongCells.isEmpty()) {
            showMessage(Message.of("latin.ui.check.wrong", wrongCells.size()));
        }
        return result.mistakes().isPresent() && wrongCells.isEmpty();
    }

    private void showNextStage() {
        DeductionStep step = showingWhereToLook ? pendingSteps.remove() : pendingSteps.element();
        showingWhereToLook = !showingWhereToLook;
        boolean eliminates = step.placed().isEmpty();
        if (eliminates && !showingWhereToLook) {
            eliminations.add(step);
        }
        candidatePicture = eliminates || !eliminations.isEmpty()
                ? HintPicture.of(session.board(), eliminations, eliminates && !showingWhereToLook)
                : null;
        highlight(step.supportingCells(), showingWhereToLook ? List.of() : step.targetCells(), List.of());
        if (showingWhereToLook) {
            showMessage(Message.of("latin.ui.hint.look." + step.rule().id()), "latin.ui.hint.more", this::showHint);
        } else if (eliminates) {
            showMessage(step.sentence(), "latin.ui.hint.next", this::showHint);
        } else {
            offeredTriple = step.placed().get(0);
            showMessage(step.sentence(), "latin.ui.hint.enter", this::showHint);
        }
    }

    private void enterSymbol(int triple) {
        LatinSquare square = session.board();
        session.edit(square.withPlayState(
                square.playState().withEntry(Triple.cell(triple), Triple.get(triple, Triple.SYMBOL) + 1)));
    }

    private void highlight(List<Cell> supporting, List<Cell> targets, List<Cell> mistakes) {
        supportingCells = supporting.stream().distinct().toList();
        targetCells = targets;
        wrongCells = mistakes;
        session.refresh();
    }

    void paint(Pen pen, boolean answerHidden) {
        if (candidatePicture != null && answerHidden) {
            candidatePicture.paint(pen);
        }
        supportingCells.forEach(cell -> pen.cell(
                cell.row(),
                cell.column(),
                0,
                0,
                ShapeStyle.fill(Argb.withOpacity(pen.colour(ThemeColour.ACCENT), 0.14))));
        targetCells.forEach(cell ->
                pen.cell(cell.row(), cell.column(), 0.04, 0.04, ShapeStyle.stroke(pen.colour(ThemeColour.MARK), 3)));
        for (Cell cell : wrongCells) {
            pen.cell(cell.row(), cell.column(), 0.04, 0.04, ShapeStyle.stroke(pen.colour(ThemeColour.DANGER), 3));
            pen.path(
                    VectorPath.lines(cell.column() + 0.2, cell.row() + 0.8, cell.column() + 0.8, cell.row() + 0.2),
                    ShapeStyle.stroke(pen.colour(ThemeColour.DANGER), 2));
        }
    }
}
