package boardbench.ui;

import boardbench.board.Words;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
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
        session.locked().subscribe(locked -> Controls.reveal(judging, !locked));
        session.concealed().subscribe(concealed -> Controls.reveal(answer, !concealed));
        // The parts share the height that there is, and scroll only when their least does not fit.
        setContent(Controls.styled(new VBox(boardChoice(), verdict, middle, judging), "parts"));
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        session.watch(this::showVerdict);
        session.remark().subscribe(this::showVerdict);
    }

    private Node boardChoice() {
        NumberBox number = Controls.styled(new NumberBox(1, 1, board -> session.select(board - 1)), "board-number");
        Label total = Controls.styled(new Label(), "caption");
        Node row = Controls.captioned("ui.board", number, total);
        session.watch(() -> {
            int boards = session.document().boards().size();
            Controls.reveal(row, boards > 1);
            number.showValue(session.document().selected() + 1, boards);
            total.setText(Words.of("ui.board.total", boards));
        });
        return row;
    }

    private Node judgeChoice() {
        Puzzle<B> puzzle = session.puzzle();
        Chooser<Format<B>> judge = new Chooser<>(
                puzzle.formats(),
                format -> Words.of(puzzle.title(format)),
                format -> session.replace(session.document().in(format)));
        Controls.tip(Controls.styled(judge, "judge"), Words.of("ui.judge.tip"));
        session.watch(() ->
                judge.showValue(puzzle.format(session.document().format().id()).orElseThrow()));
        HBox row = Controls.captioned("ui.judge", judge);
        if (!puzzle.plain().options().isEmpty()) {
            row.getChildren().addAll(Controls.spring(), new Action("ui.judge.options", "", this::tuneJudge).link());
        }
        return row;
    }

    private void tuneJudge() {
        Format<B> format = session.document().format();
        Form form = new Form(Words.of(session.puzzle().title(format)));
        ObservableValue<Choices> choices = form.options(format.options(), format.choices());
        if (form.ask(this)) {
            session.replace(session.document().in(format.with(choices.getValue())));
        }
    }

    private void showVerdict() {
        Verdict own =
                session.isSearching() ? Session.SEARCHING : session.solution().verdict();
        Verdict found = Objects.requireNonNullElse(session.remark().get(), own);
        verdict.show(found.kind(), found.headline(), List.of(found.detail()));
    }
}
