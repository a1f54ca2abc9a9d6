package boardbench.latin.ui;

import boardbench.i18n.Messages;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.view.LatinTrace;
import boardbench.latin.view.LatinViewOptions;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.tab.StepList;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The Latin tab's side page: the buttons of the current mode, the hint, the design's facts and the list of steps. */
final class LatinPanel {
    private static final int MAX_LISTED_STEPS = 3000;

    final Action solveAction;

    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final DesignPanel designPanel;

    LatinPanel(TabContext<LatinSquare, LatinTrace> context, EntryTool entryTool, DesignPanel designPanel) {

        this.context = context;

        this.designPanel = designPanel;

        session = context.session();

        solveAction = context.action(
                "latin.ui.solve", "Shortcut+Enter", session.solutions()::solveFully, () -> canSolveFully(entryTool));
    }

    /** A full search is offered if the quick one was undecided, unless the user is playing with the solution hidden. */
    private boolean canSolveFully(EntryTool entryTool) {
        return !(entryTool.hidesAnswer() && isPlaying())
                && !session.solutions().isSearching()
                && session.solutions().solution().verdict().kind() == Verdict.Kind.UNDECIDED;
    }

    private boolean isPlaying() {
        return session.board().playState().playing();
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

        Button solveButton = Actions.button(solveAction);
        FlowPane editButtons = Controls.styled(
                new FlowPane(context.viewOptionControls().toggleButton(LatinViewOptions.HIDE)), "buttons");

        context.onChange(() -> {
            boolean complete = session.board().isComplete();
            Controls.setShown(editButtons, !isPlaying() && !complete);
            Controls.setShown(list, !complete);
        });
        context.shownWhen(solveButton, () -> !solveAction.isDisabled());
        VBox.setVgrow(list, Priority.ALWAYS);
        return Controls.styled(new VBox(editButtons, designPanel, solveButton, list), "column");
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
