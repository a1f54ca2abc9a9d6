package boardbench.latin.ui;

import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The Latin tab's side page: the buttons of the current mode, the hint, the design's facts and the list of steps. */
final class LatinPanel {
    private static final int MAX_LISTED_STEPS = 3000;

    final Action hintAction;
    final Action checkAction;
    final Action solveAction;

    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final HintPanel hintPanel;
    private final DesignPanel designPanel;
    private final BooleanProperty playing;
    private final BooleanProperty undecided = new SimpleBooleanProperty();

    LatinPanel(
            TabContext<LatinSquare, LatinTrace> context,
            HintPanel hintPanel,
            DesignPanel designPanel,
            BooleanProperty playing) {
        this.context = context;
        this.hintPanel = hintPanel;
        this.designPanel = designPanel;
        this.playing = playing;
        session = context.session();
        hintAction = Actions.of("latin.ui.hint", "F2", hintPanel::showHint, playing);
        checkAction = Actions.of("latin.ui.check", "F3", hintPanel::checkEntries, playing);
        solveAction = Actions.of("latin.ui.solve", "Shortcut+Enter", session.solutions()::solveFully, undecided);
    }

    /** Offers a full search if the quick one was undecided, unless the user is playing with the solution hidden. */
    void updateSolveAction(boolean solutionHidden) {
        undecided.set(!(solutionHidden && playing.get())
                && !session.solutions().isSearching()
                && session.solutions().solution().verdict().kind() == Verdict.Kind.UNDECIDED);
    }

    Node createNode() {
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
        FlowPane editButtons =
                Controls.styled(new FlowPane(context.viewOptionControls().toggleButton(LatinPuzzle.HIDE)), "buttons");
        playing.subscribe(on -> Controls.setShown(playButtons, on));
        context.onChange(() -> {
            boolean complete = session.board().isComplete();
            Controls.setShown(editButtons, !playing.get() && !complete);
            Controls.setShown(list, !complete);
        });
        undecided.subscribe(on -> Controls.setShown(solveButton, on));
        VBox.setVgrow(list, Priority.ALWAYS);
        return Controls.styled(
                new VBox(playButtons, editButtons, hintPanel.createNode(), designPanel, solveButton, list), "column");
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
}
