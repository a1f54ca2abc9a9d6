package boardbench.app.code;

import boardbench.app.files.FileChoosers;
import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.draw.Palette;
import boardbench.grading.AnswerChecker;
import boardbench.grading.CheckResult;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.process.ProcessResult;
import boardbench.puzzle.grading.AnswerDiffPicture;
import boardbench.text.InputFiles;
import boardbench.ui.control.Controls;
import boardbench.ui.control.Dialogs;
import boardbench.ui.control.PictureView;
import boardbench.ui.control.VerdictCard;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Checks a program's output as it is typed, pasted or opened, and marks its wrong cells on the board. */
public final class CheckAnswerDialog<B> {
    /** A longer file is checked without being displayed. */
    private static final int MAX_DISPLAYED_BYTES = 200_000;

    /** For a board with a longer side, only the cells around the first fault are displayed. */
    private static final int MAX_CELLS = 20;

    private final Document<B> document;
    private final LatestJob<CheckResult> latestJob;
    private final TextArea text = Controls.styled(Controls.tabMovesFocus(new TextArea()), "answer", "output");
    private final CheckBox strict = Controls.styled(new CheckBox(Messages.format("app.judge.strict")), "strict");
    private final VerdictCard card = new VerdictCard();
    private final PictureView picture;
    private @Nullable Path longFile;

    public CheckAnswerDialog(Session<B, ?> session, Palette palette) {
        document = session.document();
        latestJob = new LatestJob<>(session.jobs(), Message.of("app.check"), TaskMonitor.DEFAULT_TIME_LIMIT);
        picture = new PictureView(430, 430, palette);
    }

    public void show(Dialogs dialogs, FileChoosers fileChoosers) {
        text.setPromptText(Messages.format("app.check.prompt"));
        text.setAccessibleText(text.getPromptText());
        text.textProperty().subscribe((before, now) -> {
            longFile = null;
            check();
        });
        strict.selectedProperty().subscribe(this::check);
        Button open = Controls.button(
                Messages.format("ui.open"), () -> fileChoosers.chooseToOpen().ifPresent(this::open));
        VBox.setVgrow(text, Priority.ALWAYS);
        VBox side = Controls.styled(new VBox(text, Controls.styled(new HBox(open, strict), "row"), card), "column");
        side.setMinWidth(380);
        side.setPrefSize(380, 430);
        check();
        Dialog<ButtonType> dialog =
                dialogs.createDialog(Messages.format("app.check"), Controls.styled(new HBox(side, picture), "columns"));
        dialog.getDialogPane().getButtonTypes().add(Dialogs.closeButton());
        dialog.setOnShown(shown -> Platform.runLater(text::requestFocus));
        dialog.showAndWait();
        latestJob.cancel();
    }

    private void open(Path file) {
        try {
            boolean shown = file.toFile().length() <= MAX_DISPLAYED_BYTES;
            text.setText(
                    shown
                            ? ProcessResult.decodeOutput(InputFiles.read(file))
                            : Messages.format("app.check.long", FileNames.of(file)));
            longFile = shown ? null : file;
            check();
        } catch (BadInputException e) {
            showError(e.problem());
        }
    }

    private void check() {
        String typed = text.getText();
        Path file = longFile;
        boolean exact = strict.isSelected();
        if (typed.isEmpty()) {
            latestJob.cancel();
            card.show(
                    VerdictCard.Tone.WARNING,
                    Message.of("app.check.waiting"),
                    List.of(Message.of("app.judge.format", document.puzzle().title(document.format()))));
            picture.show(null);
            return;
        }
        JobRunner.Work<CheckResult> work = monitor -> AnswerChecker.check(
                file == null ? typed : ProcessResult.decodeOutput(InputFiles.read(file, AnswerChecker.MAX_MEBIBYTES)),
                document.judgeInput(),
                document.puzzle(),
                document.format(),
                exact,
                monitor);
        Consumer<CheckResult> show = checkResult -> {
            card.show(checkResult);
            AnswerDiffPicture diff = checkResult.picture();
            picture.show(diff == null ? null : diff.croppedAround(diff.firstWrongCell(), MAX_CELLS));
        };
        latestJob.start(work, show, this::showError);
    }

    private void showError(InputProblem problem) {
        card.show(VerdictCard.Tone.FAILURE, Message.of("app.check.unreadable"), List.of(problem.message()));
    }
}
