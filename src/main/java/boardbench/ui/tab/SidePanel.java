package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.VerdictCard;
import boardbench.ui.session.Session;
import boardbench.ui.session.SolutionService;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The right of a tab: which board, the verdict, the puzzle's own panel, and the judge with its answer. */
final class SidePanel<B> extends ScrollPane {
    private final TabContext<B, ?> context;
    private final Session<B, ?> session;
    private final VerdictCard verdict = new VerdictCard();

    SidePanel(TabContext<B, ?> context, Node middle, AnswerView answer, Node judgeLinks) {
        this.context = context;
        session = context.session();
        getStyleClass().add("side-panel");

        VBox.setVgrow(middle, Priority.ALWAYS);
        VBox judging = Controls.styled(new VBox(judgeChoice(), answer, judgeLinks), "section");
        context.observe(session.openDocument().readOnlyProperty(), locked -> Controls.setShown(judging, !locked));
        context.observe(session.view().answerHiddenProperty(), concealed -> Controls.setShown(answer, !concealed));
        // The parts share the height that there is, and scroll only when their least does not fit.
        setContent(Controls.styled(new VBox(boardChoice(), verdict, middle, judging), "parts"));
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        context.onChange(this::showVerdict);
        context.observe(session.view().verdictOverrideProperty(), override -> showVerdict());
    }

    private Node boardChoice() {
        IntSpinner number = Controls.styled(
                new IntSpinner(1, 1, board -> session.openDocument().select(board - 1)), "board-number");
        Label total = Controls.styled(new Label(), "caption");
        Node row = Controls.captioned("ui.board", number, total);
        context.onChange(() -> {
            int boards = session.document().boards().size();
            Controls.setShown(row, boards > 1);
            number.showValue(session.document().selected() + 1, boards);
            total.setText(Messages.format("ui.board.total", boards));
        });
        return row;
    }

    private Node judgeChoice() {
        Puzzle<B> puzzle = session.puzzle();
        DropDown<JudgeFormat<B>> judge = new DropDown<>(
                puzzle.formats(),
                format -> Messages.format(puzzle.title(format)),
                format -> session.openDocument().edit(session.document().withFormat(format)));
        Controls.withTooltip(Controls.styled(judge, "judge"), Messages.format("ui.judge.tip"));
        context.onChange(() ->
                judge.showValue(puzzle.format(session.document().format().id()).orElseThrow()));
        HBox row = Controls.captioned("ui.judge", judge);
        if (!puzzle.plainFormat().options().isEmpty()) {
            row.getChildren()
                    .addAll(Controls.spacer(), Actions.link(Actions.of("ui.judge.options", "", this::tuneJudge)));
        }
        return row;
    }

    private void tuneJudge() {
        JudgeFormat<B> format = session.document().format();
        FormDialog form = new FormDialog(Messages.format(session.puzzle().title(format)));
        ObservableValue<OptionValues> optionValues = form.addOptions(format.options(), format.optionValues());
        if (form.showAndConfirm(this)) {
            session.openDocument().edit(session.document().withFormat(format.withOptions(optionValues.getValue())));
        }
    }

    private void showVerdict() {
        Verdict own = session.solutions().isSearching()
                ? SolutionService.SEARCHING
                : session.solutions().solution().verdict();
        Verdict found = Objects.requireNonNullElse(
                session.view().verdictOverrideProperty().get(), own);
        verdict.show(found);
    }
}
