package boardbench.app.code;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.grading.CheckResult;
import boardbench.grading.ConventionText;
import boardbench.grading.TestCaseResult;
import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Trace;
import boardbench.puzzle.grading.AnswerDiffPicture;
import boardbench.puzzle.grading.Grader;
import boardbench.text.TextPreview;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.PictureView;
import java.util.List;
import java.util.Random;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows an input, the expected answer and the program's output side by side, each as a picture and as text. */
final class FailingInputView extends HBox {
    private static final int WIDTH = 224;
    private static final int HEIGHT = 176;

    /** The side of the area around the first fault that is drawn. More cells would be too small to read. */
    private static final int SIDE = 8;

    private final PictureView board;
    private final PictureView expected;
    private final AnswerStepper actual;
    private final TextArea inputText = text("input");
    private final TextArea expectedText = text("expected");
    private final TextArea actualText = text("actual");
    private final VBox actualColumn;

    FailingInputView(Palette palette) {
        board = new PictureView(WIDTH, HEIGHT, palette);
        expected = new PictureView(WIDTH, HEIGHT, palette);
        actual = new AnswerStepper(new PictureView(WIDTH, HEIGHT, palette), SIDE);
        actualColumn = column("grading.actual", actual, actualText);
        getStyleClass().add("columns");
        getChildren()
                .addAll(
                        column("grading.input", board, inputText),
                        column("grading.expected", expected, expectedText),
                        actualColumn);
    }

    private static TextArea text(String name) {
        TextArea area = Controls.styled(CjkFont.follow(new TextArea()), "answer", name);
        area.setEditable(false);
        area.setPrefSize(WIDTH, 40);
        area.setMinHeight(40);
        VBox.setVgrow(area, Priority.ALWAYS);
        return area;
    }

    private static VBox column(String key, Node... parts) {
        VBox column = Controls.styled(new VBox(Controls.heading(key)), "section");
        column.getChildren().addAll(parts);
        column.setAlignment(Pos.TOP_CENTER);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    /** Shows a sample input and its answer, so that the user sees what the program must read and print. */
    <B> void showSample(Puzzle<B> puzzle, JudgeFormat<B> format) {
        List<B> sample =
                Grader.of(puzzle).testCases(format, new Random(0)).findFirst().orElseThrow();
        showInputAndExpected(
                sample, ConventionText.expectedOutput(sample, puzzle, format), puzzle, format, new Cell(0, 0));
        inputText.setText(TextPreview.of(format.inputText(sample)));
        actualColumn.setVisible(false);
    }

    /** Shows a case that was run, whether it failed or passed. */
    <B> void show(TestCaseResult<B> result, Puzzle<B> puzzle, JudgeFormat<B> format) {
        CheckResult checkResult = result.checkResult();
        AnswerDiffPicture picture = checkResult == null ? null : checkResult.picture();
        Cell fault = picture == null ? new Cell(0, 0) : picture.firstWrongCell();
        showInputAndExpected(
                result.input(), ConventionText.expectedOutput(result, puzzle, format), puzzle, format, fault);
        inputText.setText(TextPreview.of(result.inputText()));
        actual.show(picture);
        String errors = result.processResult().errorOutput();
        actualText.setText((TextPreview.of(result.processResult().output())
                        + (errors.isBlank()
                                ? ""
                                : "\n\n" + Messages.format("grading.errors") + "\n" + TextPreview.of(errors)))
                .replaceFirst("\\A\\n+", ""));
        actualText.setWrapText(picture == null);
        actualColumn.setVisible(true);
    }

    private <B> void showInputAndExpected(
            List<B> boards, String answer, Puzzle<B> puzzle, JudgeFormat<B> format, Cell fault) {
        TaskMonitor monitor = TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT);
        Trace trace = puzzle.solver()
                .explain(boards.get(boards.size() - 1), format, monitor)
                .trace(OptionValues.DEFAULTS);
        board.show(trace.exportPicture(trace.editingStep()));
        // With several boards the picture would show the first, which may not be the one that fails.
        show(
                expected,
                boards.size() == 1
                        ? Grader.of(puzzle)
                                .grade(boards, format, answer, monitor)
                                .picture()
                        : null,
                fault);

        expectedText.setText(TextPreview.of(answer));
    }

    private static void show(PictureView view, @Nullable AnswerDiffPicture picture, Cell fault) {
        view.show(picture == null ? null : picture.croppedAround(fault, SIDE));
        Controls.setShown(view, picture != null);
    }
}
