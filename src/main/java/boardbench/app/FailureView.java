package boardbench.app;

import boardbench.board.Budget;
import boardbench.board.Words;
import boardbench.board.text.Excerpt;
import boardbench.draw.Palette;
import boardbench.judge.Ruling;
import boardbench.judge.Trial;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Trace;
import boardbench.ui.Controls;
import boardbench.ui.PictureView;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A failing input side by side: the board with the right answer, and what the program made of it. */
final class FailureView extends HBox {
    private final PictureView expected;
    private final PictureView actual;
    private final TextArea input = text("input");
    private final TextArea right = text("expected");
    private final TextArea output = text("actual");

    FailureView(Palette palette) {
        expected = new PictureView(290, 160, palette);
        actual = new PictureView(290, 160, palette);
        getStyleClass().add("columns");
        getChildren()
                .addAll(
                        column("judge.input", input),
                        column("judge.expected", expected, right),
                        column("judge.actual", actual, output));
    }

    private static TextArea text(String name) {
        TextArea area = Controls.styled(new TextArea(), "answer", name);
        area.setEditable(false);
        area.setPrefSize(180, 80);
        VBox.setVgrow(area, Priority.ALWAYS);
        return area;
    }

    private static VBox column(String key, Node... parts) {
        VBox column = Controls.styled(new VBox(Controls.heading(key)), "section");
        column.getChildren().addAll(parts);
        return column;
    }

    <B> void show(Trial<B> failure, Format<B> format, String answer) {
        Trace trace = format.explain(failure.input().get(failure.input().size() - 1), Budget.of(Budget.USUAL))
                .trace(Choices.DEFAULTS);
        Ruling ruling = failure.ruling();
        String errors = failure.run().errors();
        expected.show(trace.still(trace.editingStep()));
        actual.show(ruling == null ? null : ruling.sheet());
        input.setText(Excerpt.of(failure.text()));
        right.setText(Excerpt.of(answer));
        output.setText((Excerpt.of(failure.run().output())
                        + (errors.isBlank() ? "" : "\n\n" + Words.of("judge.errors") + "\n" + Excerpt.of(errors)))
                .replaceFirst("\\A\\n+", ""));
    }
}
