package boardbench.app;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.draw.Palette;
import boardbench.grading.StressTester;
import boardbench.grading.TestCaseResult;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.process.Program;
import boardbench.puzzle.JudgeFormat;
import boardbench.ui.control.Controls;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.VerdictCard;
import boardbench.ui.session.Job;
import boardbench.ui.session.Session;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Runs the user's program on generated inputs, and shows the smallest input on which it fails. */
final class StressTestDialog<B> {
    private final Session<B, ?> session;
    private final Settings settings;
    private final TextField command = Controls.styled(new TextField(), "command");
    private final TextField folder = Controls.styled(new TextField(), "folder");
    private final IntSpinner cases = IntSpinner.of(1, 1_000_000, StressTester.Plan.DEFAULT_CASES);
    private final IntSpinner seconds = IntSpinner.of(1, 600, StressTester.Plan.DEFAULT_SECONDS);
    private final IntSpinner seed =
            IntSpinner.of(0, Integer.MAX_VALUE, ThreadLocalRandom.current().nextInt(10_000));
    private final CheckBox strict = new CheckBox(Messages.format("app.judge.strict"));
    private final Button run =
            Controls.styled(Controls.button(Messages.format("app.stress.run"), this::startOrStop), "run", "accent");
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), "small");
    private final VerdictCard card = new VerdictCard();
    private final FailingInputView view;
    private final Timeline polling = new Timeline();
    private final ObjectProperty<@Nullable TestCaseResult<B>> failure = new SimpleObjectProperty<>();
    private @Nullable Job<?> job;

    StressTestDialog(Session<B, ?> session, Settings settings, Palette palette) {
        this.session = session;
        this.settings = settings;
        view = new FailingInputView(palette);
        command.setText(settings.getString(key("command"), ""));
        command.setPromptText(Messages.format("app.stress.command.example"));
        folder.setText(settings.getString(key("folder"), System.getProperty("user.dir")));
        polling.setCycleCount(Animation.INDEFINITE);
        bar.setMaxWidth(Double.MAX_VALUE);
        showIdle();
    }

    private String key(String name) {
        return name + "." + session.puzzle().id();
    }

    void show(Dialogs dialogs, FileDialogs fileDialogs) {
        GridPane form = Controls.styled(new GridPane(), "form");
        Controls.addRow(form, Messages.format("app.stress.command"), command);
        form.add(
                Controls.button(
                        Messages.format("app.stress.browse"),
                        () -> fileDialogs
                                .chooseToOpen(dialogs.owner(), workingFolder().orElse(null))
                                .ifPresent(this::suggestCommand)),
                2,
                0);
        Controls.addRow(form, Messages.format("app.stress.folder"), folder);
        run.setDefaultButton(true);
        run.setMaxWidth(Double.MAX_VALUE);
        form.add(run, 2, 1);
        HBox numbers = Controls.styled(
                new HBox(
                        Controls.captioned("app.stress.cases", cases),
                        Controls.captioned("app.stress.seconds", seconds),
                        Controls.captioned("ui.seed", seed),
                        strict),
                "row");
        VBox content = Controls.styled(new VBox(form, numbers, bar, card, view), "column", "stress");
        VBox.setVgrow(view, Priority.ALWAYS);
        content.setPrefSize(860, 530);
        content.setMinHeight(530);
        Dialog<ButtonType> dialog = dialogs.createDialog(Messages.format("app.stress"), content);
        ButtonType open = new ButtonType(Messages.format("app.stress.open"), ButtonBar.ButtonData.OTHER);
        dialog.getDialogPane().getButtonTypes().addAll(open, Dialogs.closeButton());
        dialog.getDialogPane().lookupButton(open).disableProperty().bind(failure.isNull());
        dialog.setOnShown(shown -> Platform.runLater(command::requestFocus));
        Optional<ButtonType> answer = dialog.showAndWait();
        if (job != null) {
            startOrStop();
        }
        answer.filter(open::equals).map(pressed -> failure.get()).ifPresent(this::openInTab);
    }

    /** Adds the failing input to the tab's boards, at its first step. */
    private void openInTab(TestCaseResult<B> found) {
        session.openDocument()
                .addBoards(new Document<>(session.puzzle(), session.document().format(), found.input(), 0));
        session.player().first();
    }

    private Optional<Path> workingFolder() {
        return Optional.of(new File(folder.getText().strip()))
                .filter(File::isDirectory)
                .map(File::toPath);
    }

    /** Fills in the command for a program file, with the interpreter for a script, and the folder to run it in. */
    private void suggestCommand(Path file) {
        boolean windows = File.separatorChar == '\\';
        String name = FileNames.of(file);
        Map<String, String> interpreters =
                Map.of("py", windows ? "python" : "python3", "java", "java", "jar", "java -jar", "js", "node");
        String before = interpreters.entrySet().stream()
                .filter(each -> FileNames.hasSuffix(file, each.getKey()))
                .map(each -> each.getValue() + " ")
                .findFirst()
                .orElse("");
        String word = before.isEmpty() ? "." + File.separator + name : name;
        command.setText(
                FileNames.hasSuffix(file, "class")
                        ? "java " + FileNames.stem(file)
                        : before + (word.contains(" ") ? '"' + word + '"' : word));
        folder.setText(String.valueOf(file.toAbsolutePath().getParent()));
    }

    private void startOrStop() {
        if (job != null) {
            stop();
            showIdle();
            return;
        }
        try {
            Path working = workingFolder()
                    .orElseThrow(() -> new BadInputException(Message.of("app.stress.noFolder", folder.getText())));
            Stream.of(cases, seconds, seed).forEach(IntSpinner::commitValue);
            start(new StressTester.Plan(
                    Program.parse(command.getText(), working),
                    seed.getValue(),
                    cases.getValue(),
                    Duration.ofSeconds(seconds.getValue()),
                    strict.isSelected()));
        } catch (BadInputException e) {
            showError(e.problem());
        }
    }

    private void start(StressTester.Plan plan) {
        settings.set(key("command"), command.getText());
        settings.set(key("folder"), folder.getText());
        settings.storeInBackground();
        JudgeFormat<B> format = session.document().format();
        StressTester<B> stress = new StressTester<>(session.puzzle(), format, plan);
        Consumer<StressTester.Report<B>> done = report -> {
            stop();
            List<Message> lines = report.lines(plan);
            TestCaseResult<B> found = report.failure();
            card.show(
                    found == null ? VerdictCard.Tone.SUCCESS : VerdictCard.Tone.FAILURE,
                    lines.get(0),
                    lines.subList(1, lines.size()));
            if (found != null) {
                view.show(found, session.puzzle(), format);
            }
            failure.set(found);
        };
        Job<?> started = session.jobs()
                .submit(Message.of("app.stress"), TaskMonitor.unlimited(), stress::run, done, this::showError);
        job = started;
        failure.set(null);
        view.showSample(session.puzzle(), format);
        run.setText(Messages.format("ui.cancel"));
        polling.getKeyFrames().setAll(List.of(new KeyFrame(javafx.util.Duration.millis(100), event -> {
            bar.setProgress(started.reportedProgress());
            card.show(VerdictCard.Tone.WARNING, stress.state(), List.of());
        })));
        polling.play();
    }

    private void stop() {
        if (job != null) {
            job.cancel();
        }
        job = null;
        polling.stop();
        bar.setProgress(0);
        run.setText(Messages.format("app.stress.run"));
    }

    private void showIdle() {
        view.showSample(session.puzzle(), session.document().format());
        card.show(
                VerdictCard.Tone.WARNING,
                Message.of("app.stress.idle"),
                List.of(Message.of(
                        "app.judge.format",
                        session.puzzle().title(session.document().format()))));
    }

    private void showError(InputProblem problem) {
        stop();
        card.show(VerdictCard.Tone.FAILURE, Message.of("app.stress.refused"), List.of(problem.message()));
    }
}
