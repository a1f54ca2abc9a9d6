package boardbench.ui;

import boardbench.board.Words;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The right of a tab: which board and judge, the verdict, the puzzle's own panel, and the answer. */
final class SidePanel<B> extends VBox {
    private final Session<B> session;
    private final Label headline = Controls.styled(new Label(), "headline");
    private final Label detail = Controls.styled(new Label(), "detail");
    private final VBox verdict = Controls.styled(new VBox(headline, detail), "verdict");

    SidePanel(Session<B> session, Node middle, AnswerBox answer) {
        this.session = session;
        getStyleClass().add("side-panel");
        verdict.setMinHeight(USE_PREF_SIZE);
        VBox.setVgrow(middle, Priority.ALWAYS);
        getChildren().addAll(boardChoice(), verdict, middle, judgeChoice(), answer);
        session.watch(this::showVerdict);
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
        session.watch(() -> judge.showValue(session.document().format()));
        Node row = Controls.captioned("ui.judge", judge);
        Controls.reveal(row, puzzle.formats().size() > 1);
        return row;
    }

    private void showVerdict() {
        Verdict found = session.solution().verdict();
        headline.setText(session.isSearching() ? Words.of("ui.searching") : Words.of(found.headline()));
        detail.setText(session.isSearching() ? Words.of("ui.searching.detail") : Words.of(found.detail()));
        for (Verdict.Kind kind : Verdict.Kind.values()) {
            verdict.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(kind.name().toLowerCase(Locale.ROOT)), kind == found.kind());
        }
    }
}
