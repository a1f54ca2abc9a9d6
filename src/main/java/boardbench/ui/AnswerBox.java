package boardbench.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.board.text.CappedStream;
import boardbench.board.text.Excerpt;
import boardbench.board.text.Sink;
import boardbench.puzzle.Solution;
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
final class AnswerBox extends VBox {
    /** An answer longer than this is saved to a file instead of being copied. */
    private static final int MOST_COPIED = 4 << 20;

    private static final int MOST_ROWS_HIGH = 5;

    private final Session<?> session;
    private final TextArea text = Controls.styled(new TextArea(), "answer");
    private final Hyperlink action = Controls.styled(new Hyperlink(), "answer-action");
    private final PauseTransition acknowledgement = new PauseTransition(Duration.seconds(1.5));
    private final Runnable save;
    private @Nullable Solution shown;
    private @Nullable Job job;

    private record Start(String text, String excerpt, boolean whole) {}

    AnswerBox(Session<?> session, Runnable save) {
        this.session = session;
        this.save = save;
        getStyleClass().add("section");
        text.setEditable(false);
        text.setMinHeight(64);
        Label heading = Controls.styled(new Label(Words.of("ui.answer")), "heading");
        heading.setLabelFor(text);
        action.setOnAction(event -> copy());
        acknowledgement.setOnFinished(event -> action.setText(Words.of("ui.answer.copy")));
        getChildren().addAll(Controls.styled(new HBox(heading, Controls.spring(), action), "row"), text);
        session.watch(new Throttle(this::follow));
    }

    /** Puts the answer on the clipboard, or saves it if it is too long for that. */
    void copy() {
        Solution solution = session.solution();
        if (solution.verdict().isSolved()) {
            begin(solution, start -> {
                if (start.whole()) {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, start.text()));
                    action.setText(Words.of("ui.answer.copied"));
                    acknowledgement.playFromStart();
                } else {
                    save.run();
                }
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // Solving again makes a new object; comparing by value would walk the board.
    private void follow() {
        Solution solution = session.solution();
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
            action.setText(Words.of(start.whole() ? "ui.answer.copy" : "ui.answer.save"));
            text.setText(
                    switch (solution.verdict().kind()) {
                        case SOLVED -> start.excerpt();
                        case IMPOSSIBLE -> Words.of("ui.answer.none");
                        case UNDECIDED -> Words.of("ui.answer.unknown");
                    });
            text.setPrefRowCount((int)
                    Math.max(3, Math.min(MOST_ROWS_HIGH, start.excerpt().lines().count() + 1)));
        });
    }

    private Job begin(Solution solution, Consumer<Start> done) {
        return session.jobs()
                .start(
                        Message.of("ui.job.answer"),
                        Budget.unlimited(),
                        budget -> start(solution, budget),
                        done,
                        Jobs.Failure.UNEXPECTED);
    }

    private static Start start(Solution solution, Budget budget) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean whole = true;
        try {
            Sink.write(new CappedStream(bytes, MOST_COPIED, budget), Sink.Separator.SPACE, solution::write);
        } catch (CappedStream.FullException e) {
            whole = false;
        }
        String text = bytes.toString(UTF_8);
        return new Start(text, Excerpt.of(text), whole);
    }
}
