package boardbench.app;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.grading.CheckResult;
import boardbench.grading.StressTester;
import boardbench.grading.TestCaseResult;
import boardbench.i18n.Messages;
import boardbench.puzzle.AnswerDiffPicture;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Trace;
import boardbench.text.TextPreview;
import boardbench.ui.control.Controls;
import boardbench.ui.control.PictureView;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows an input, the expected answer and the program's output side by side, each as a picture and as text. */
final class FailingInputView extends HBox {
    private static final int WIDTH = 260;
    private static final int HEIGHT = 160;

    /** The side of the area around the first fault that is drawn. More cells would be too small to read. */
    private static final int SIDE = 5;

    private final PictureView board;
    private final PictureView expected;
    private final PictureView actual;
    private final TextArea inputText = text("input");
    private final TextArea expectedText = text("expected");
    private final TextArea actualText = text("actual");
    private final VBox actualColumn;

    FailingInputView(Palette palette) {
        board = new PictureView(WIDTH, HEIGHT, palette);
        expected = new PictureView(WIDTH, HEIGHT, palette);
        actual = new PictureView(WIDTH, HEIGHT, palette);
        actualColumn = column("grading.actual", actual, actualText);
        getStyleClass().add("columns");
        getChildren()
                .addAll(
                        column("grading.input", board, inputText),
                        column("grading.expected", expected, expectedText),
                        actualColumn);
    }

    private static TextArea text(String name) {
        TextArea area = Controls.styled(new TextArea(), "answer", name);
        area.setEditable(false);
        area.setPrefSize(WIDTH, 80);
        VBox.setVgrow(area, Priority.ALWAYS);
        return area;
    }

    private static VBox column(String key, Node... parts) {
        VBox column = Controls.styled(new VBox(Controls.heading(key)), "section");
        column.getChildren().addAll(parts);
        return column;
    }

    /** Shows a sample input and its answer, so that the user sees what the program must read and print. */
    <B> void showSample(Puzzle<B> puzzle, JudgeFormat<B> format) {
        List<B> sample =
                puzzle.grader().testCases(format, new Random(0)).findFirst().orElseThrow();
        showInputAndExpected(sample, puzzle, format, new Cell(0, 0));
        actualColumn.setVisible(false);
    }

    <B> void show(TestCaseResult<B> failure, Puzzle<B> puzzle, JudgeFormat<B> format) {
        CheckResult checkResult = failure.checkResult();
        AnswerDiffPicture picture = checkResult == null ? null : checkResult.picture();
        Cell fault = picture == null ? new Cell(0, 0) : picture.firstWrongCell();
        showInputAndExpected(failure.input(), puzzle, format, fault);
        show(actual, picture, fault);
        String errors = failure.processResult().errorOutput();
        actualText.setText((TextPreview.of(failure.processResult().output())
                        + (errors.isBlank()
                                ? ""
                                : "\n\n" + Messages.format("grading.errors") + "\n" + TextPreview.of(errors)))
                .replaceFirst("\\A\\n+", ""));
        actualText.setWrapText(picture == null);
        actualColumn.setVisible(true);
        int differs = Arrays.mismatch(
                expectedText.getText().toCharArray(), actualText.getText().toCharArray());
        if (picture != null && differs >= 0) {
            // A text area scrolls to its selection only once it has laid out its new text.
            layout();
            Stream.of(expectedText, actualText).forEach(area -> area.selectRange(differs, differs + 1));
        }
    }

    private <B> void showInputAndExpected(List<B> boards, Puzzle<B> puzzle, JudgeFormat<B> format, Cell fault) {
        TaskMonitor monitor = TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT);
        String answer = StressTester.expectedOutput(boards, puzzle, format);
        Trace trace = puzzle.solver()
                .explain(boards.get(boards.size() - 1), format, monitor)
                .trace(OptionValues.DEFAULTS);
        board.show(trace.exportPicture(trace.editingStep()));
        // With several boards the picture would show the first, which may not be the one that fails.
        show(
                expected,
                boards.size() == 1
                        ? puzzle.grader().grade(boards, format, answer, monitor).picture()
                        : null,
                fault);
        inputText.setText(TextPreview.of(StressTester.inputText(boards, format)));
        expectedText.setText(TextPreview.of(answer));
    }

    private static void show(PictureView view, @Nullable AnswerDiffPicture picture, Cell fault) {
        view.show(picture == null ? null : picture.croppedAround(fault, SIDE));
        Controls.setShown(view, picture != null);
    }
}
