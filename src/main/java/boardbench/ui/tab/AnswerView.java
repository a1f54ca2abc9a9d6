package boardbench.ui.tab;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Solution;
import boardbench.text.FieldWriter;
import boardbench.text.LimitedOutputStream;
import boardbench.text.TextPreview;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Job;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The judge's answer to the board on show. It follows every edit, and only its beginning is ever worked out for display. */
final class AnswerView extends VBox {
    /** An answer longer than this is saved to a file instead of being copied. */
    private static final int MAX_COPIED = 4 << 20;

    private static final int MAX_ROWS_HIGH = 5;

    private final Session<?, ?> session;
    private final TextArea text = Controls.styled(new TextArea(), "answer");
    private final Hyperlink action = Controls.styled(new Hyperlink(), "answer-action");
    private final PauseTransition acknowledgement = new PauseTransition(Duration.seconds(1.5));
    private final Runnable save;
    private @Nullable Solution<?> shown;
    private @Nullable Job<?> job;

    private record Start(String text, String excerpt, boolean whole) {}

    AnswerView(TabContext<?, ?> context, Runnable save) {
        session = context.session();
        this.save = save;
        getStyleClass().add("section");
        text.setEditable(false);
        text.setMinHeight(64);
        Label heading = Controls.styled(new Label(Messages.format("ui.answer")), "heading");
        heading.setLabelFor(text);
        action.setOnAction(event -> copy());
        acknowledgement.setOnFinished(event -> action.setText(Messages.format("ui.answer.copy")));
        getChildren().addAll(Controls.styled(new HBox(heading, Controls.spacer(), action), "row"), text);
        context.onChange(context.newThrottle(this::follow));
    }

    /** Puts the answer on the clipboard, or saves it if it is too long for that. */
    void copy() {
        Solution<?> solution = session.solutions().solution();
        if (solution.verdict().isSolved()) {
            begin(solution, start -> {
                if (start.whole()) {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, start.text()));
                    action.setText(Messages.format("ui.answer.copied"));
                    acknowledgement.playFromStart();
                } else {
                    save.run();
                }
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // Solving again makes a new object; comparing by value would walk the board.
    private void follow() {
        Solution<?> solution = session.solutions().solution();
        if (solution == shown) {
            return;
        }
        shown = solution;
        if (job != null) {
            job.cancel();
        }
        action.setDisable(!solution.verdict().isSolved());
        job = begin(solution, start -> {
            acknowledgement.stop();
            action.setText(Messages.format(start.whole() ? "ui.answer.copy" : "ui.answer.save"));
            text.setText(
                    switch (solution.verdict().kind()) {
                        case SOLVED -> start.excerpt();
                        case IMPOSSIBLE -> Messages.format("ui.answer.none");
                        case UNDECIDED -> Messages.format("ui.answer.unknown");
                    });
            text.setPrefRowCount((int)
                    Math.max(3, Math.min(MAX_ROWS_HIGH, start.excerpt().lines().count() + 1)));
        });
    }

    private Job<?> begin(Solution<?> solution, Consumer<Start> done) {
        return session.jobs()
                .start(
                        Message.of("ui.job.answer"),
                        TaskMonitor.unlimited(),
                        monitor -> start(solution, monitor),
                        done,
                        JobRunner.FailureHandler.UNEXPECTED);
    }

    private static Start start(Solution<?> solution, TaskMonitor monitor) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean whole = true;
        try {
            FieldWriter.write(
                    new LimitedOutputStream(bytes, MAX_COPIED, monitor), FieldWriter.Separator.SPACE, solution::write);
        } catch (LimitedOutputStream.FullException e) {
            whole = false;
        }
        String text = bytes.toString(UTF_8);
        return new Start(text, TextPreview.of(text), whole);
    }
}
