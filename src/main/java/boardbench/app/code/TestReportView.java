package boardbench.app.code;

import boardbench.draw.Palette;
import boardbench.grading.TestCaseResult;
import boardbench.grading.TestReport;
import boardbench.grading.classroom.ResultRow;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import boardbench.text.TextPreview;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.VerdictCard;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The verdict on a program, above its failing input or its compiler's errors. */
final class TestReportView<B> extends VBox {
    private final Puzzle<B> puzzle;
    private final VerdictCard card = new VerdictCard();
    private final Label convention = Controls.styled(CjkFont.follow(Controls.note("")), "convention");
    private final FailingInputView example;
    private final TextArea diagnostics = Controls.styled(CjkFont.follow(new TextArea()), "answer", "diagnostics");

    TestReportView(Puzzle<B> puzzle, Palette palette) {
        this.puzzle = puzzle;
        example = new FailingInputView(palette);
        diagnostics.setEditable(false);
        convention.setMinHeight(USE_PREF_SIZE);
        VBox.setVgrow(example, Priority.ALWAYS);
        VBox.setVgrow(diagnostics, Priority.ALWAYS);
        getStyleClass().addAll("column", "stress");
        getChildren().addAll(card, convention, example, diagnostics);
    }

    /** Shows what the dialog is for, with a sample of the format. */
    void showIdle(JudgeFormat<B> format) {
        card.show(VerdictCard.Tone.WARNING, Message.of("classroom.idle"), List.of(Message.of("app.stress.idle")));
        example.showSample(puzzle, format);
        showParts(false, true, false);
    }

    void showState(Message state) {
        card.show(VerdictCard.Tone.WARNING, state, List.of());
    }

    void showError(Message reason) {
        card.show(VerdictCard.Tone.FAILURE, Message.of("app.stress.refused"), List.of(reason));
        showParts(false, false, false);
    }

    /** Shows the row of a submission in which no program was tested. */
    void showWithoutReport(ResultRow<B> row) {
        card.show(
                row.outcome() == null ? VerdictCard.Tone.WARNING : VerdictCard.Tone.FAILURE,
                row.verdictTitle(),
                List.of(row.reason()));
        showParts(false, false, false);
    }

    void show(TestReport<B> report) {
        VerdictCard.Tone tone = switch (report.outcome()) {
            case RIGHT -> VerdictCard.Tone.SUCCESS;
            case LIMITED -> VerdictCard.Tone.WARNING;
            case WRONG, ERROR -> VerdictCard.Tone.FAILURE;
        };
        card.show(tone, report.summary(), report.details());
        convention.setText(Messages.format(report.conventionText()));
        diagnostics.setText(TextPreview.of(report.diagnostics()));
        TestCaseResult<B> shown = report.example();
        Convention<B> used = report.convention();
        if (shown != null && used != null) {
            example.show(shown, puzzle, used.answerFormat());
        }
        showParts(used != null, shown != null, !report.diagnostics().isEmpty());
    }

    private void showParts(boolean showsConvention, boolean showsExample, boolean showsDiagnostics) {
        Controls.setShown(convention, showsConvention);
        Controls.setShown(example, showsExample);
        Controls.setShown(diagnostics, showsDiagnostics);
    }
}
