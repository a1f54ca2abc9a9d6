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

/** An input, the right answer, and what the program made of it, side by side, each as a picture and as text. */
final class FailureView extends HBox {
    private static final int WIDTH = 260;
    private static final int HEIGHT = 160;

    /** So many cells around the first fault can still be read at this size. */
    private static final int SIDE = 5;

    private final PictureView board;
    private final PictureView expected;
    private final PictureView actual;
    private final TextArea input = text("input");
    private final TextArea right = text("expected");
    private final TextArea output = text("actual");
    private final VBox program;

    FailureView(Palette palette) {
        board = new PictureView(WIDTH, HEIGHT, palette);
        expected = new PictureView(WIDTH, HEIGHT, palette);
        actual = new PictureView(WIDTH, HEIGHT, palette);
        program = column("grading.actual", actual, output);
        getStyleClass().add("columns");
        getChildren()
                .addAll(column("grading.input", board, input), column("grading.expected", expected, right), program);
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

    /** Shows the judge's first input, from which a user sees what their program has to read and print. */
    <B> void showSample(Puzzle<B> puzzle, JudgeFormat<B> format) {
        List<B> sample =
                puzzle.grader().testCases(format, new Random(0)).findFirst().orElseThrow();
        showQuestion(sample, puzzle, format, new Cell(0, 0));
        program.setVisible(false);
    }

    <B> void show(TestCaseResult<B> failure, Puzzle<B> puzzle, JudgeFormat<B> format) {
        CheckResult checkResult = failure.checkResult();
        AnswerDiffPicture sheet = checkResult == null ? null : checkResult.picture();
        Cell fault = sheet == null ? new Cell(0, 0) : sheet.firstFault();
        showQuestion(failure.input(), puzzle, format, fault);
        show(actual, sheet, fault);
        String errors = failure.processResult().errorOutput();
        output.setText((TextPreview.of(failure.processResult().output())
                        + (errors.isBlank()
                                ? ""
                                : "\n\n" + Messages.format("grading.errors") + "\n" + TextPreview.of(errors)))
                .replaceFirst("\\A\\n+", ""));
        output.setWrapText(sheet == null);
        program.setVisible(true);
        int differs =
                Arrays.mismatch(right.getText().toCharArray(), output.getText().toCharArray());
        if (sheet != null && differs >= 0) {
            // A text area scrolls to its selection only once it has laid out its new text.
            layout();
            Stream.of(right, output).forEach(area -> area.selectRange(differs, differs + 1));
        }
    }

    private <B> void showQuestion(List<B> boards, Puzzle<B> puzzle, JudgeFormat<B> format, Cell fault) {
        TaskMonitor monitor = TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT);
        String answer = StressTester.expectedOutput(boards, puzzle, format);
        Trace trace = puzzle.solver()
                .explain(boards.get(boards.size() - 1), format, monitor)
                .trace(OptionValues.DEFAULTS);
        board.show(trace.exportPicture(trace.editingStep()));
        // Of several boards, the right answer's sheet would be that of the first, which need not be the one that fails.
        show(
                expected,
                boards.size() == 1
                        ? puzzle.grader().grade(boards, format, answer, monitor).picture()
                        : null,
                fault);
        input.setText(TextPreview.of(StressTester.inputText(boards, format)));
        right.setText(TextPreview.of(answer));
    }

    private static void show(PictureView view, @Nullable AnswerDiffPicture sheet, Cell fault) {
        view.show(sheet == null ? null : sheet.around(fault, SIDE));
        Controls.setShown(view, sheet != null);
    }
}
