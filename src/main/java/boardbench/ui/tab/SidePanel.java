package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Action;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.VerdictCard;
import boardbench.ui.session.Session;
import java.util.List;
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
    private final Session<B> session;
    private final VerdictCard verdict = new VerdictCard();

    SidePanel(Session<B> session, Node middle, AnswerBox answer, Node judgeLinks) {
        this.session = session;
        getStyleClass().add("side-panel");

        VBox.setVgrow(middle, Priority.ALWAYS);
        VBox judging = Controls.styled(new VBox(judgeChoice(), answer, judgeLinks), "section");
        session.readOnly().subscribe(locked -> Controls.setShown(judging, !locked));
        session.answerHidden().subscribe(concealed -> Controls.setShown(answer, !concealed));
        // The parts share the height that there is, and scroll only when their least does not fit.
        setContent(Controls.styled(new VBox(boardChoice(), verdict, middle, judging), "parts"));
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        session.subscribe(this::showVerdict);
        session.verdictOverride().subscribe(this::showVerdict);
    }

    private Node boardChoice() {
        IntSpinner number = Controls.styled(new IntSpinner(1, 1, board -> session.select(board - 1)), "board-number");
        Label total = Controls.styled(new Label(), "caption");
        Node row = Controls.captioned("ui.board", number, total);
        session.subscribe(() -> {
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
                format -> session.editDocument(session.document().withFormat(format)));
        Controls.withTooltip(Controls.styled(judge, "judge"), Messages.format("ui.judge.tip"));
        session.subscribe(() ->
                judge.showValue(puzzle.format(session.document().format().id()).orElseThrow()));
        HBox row = Controls.captioned("ui.judge", judge);
        if (!puzzle.plainFormat().options().isEmpty()) {
            row.getChildren().addAll(Controls.spacer(), new Action("ui.judge.options", "", this::tuneJudge).link());
        }
        return row;
    }

    private void tuneJudge() {
        JudgeFormat<B> format = session.document().format();
        FormDialog form = new FormDialog(Messages.format(session.puzzle().title(format)));
        ObservableValue<OptionValues> optionValues = form.addOptions(format.options(), format.optionValues());
        if (form.showAndConfirm(this)) {
            session.editDocument(session.document().withFormat(format.withOptions(optionValues.getValue())));
        }
    }

    private void showVerdict() {
        Verdict own =
                session.isSearching() ? Session.SEARCHING : session.solution().verdict();
        Verdict found = Objects.requireNonNullElse(session.verdictOverride().get(), own);
        verdict.show(found.kind(), found.headline(), List.of(found.detail()));
    }
}
