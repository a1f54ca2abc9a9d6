package boardbench.app;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.Words;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.draw.Palette;
import boardbench.judge.Program;
import boardbench.judge.Stress;
import boardbench.judge.Trial;
import boardbench.puzzle.Format;
import boardbench.puzzle.Verdict;
import boardbench.ui.Controls;
import boardbench.ui.Job;
import boardbench.ui.Jobs;
import boardbench.ui.NumberBox;
import boardbench.ui.Session;
import boardbench.ui.VerdictCard;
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

/** Runs a user's program against the tab's judge, and shows the smallest input on which it fails. */
final class StressDialog<B> {
    private final Session<B> session;
    private final Settings settings;
    private final TextField command = Controls.styled(new TextField(), "command");
    private final TextField folder = Controls.styled(new TextField(), "folder");
    private final NumberBox cases = NumberBox.of(1, 1_000_000, Stress.Plan.USUAL_CASES);
    private final NumberBox seconds = NumberBox.of(1, 600, Stress.Plan.USUAL_SECONDS);
    private final NumberBox seed =
            NumberBox.of(0, Integer.MAX_VALUE, ThreadLocalRandom.current().nextInt(10_000));
    private final CheckBox strict = new CheckBox(Words.of("app.judge.strict"));
    private final Button run =
            Controls.styled(Controls.button(Words.of("app.stress.run"), this::toggle), "run", "accent");
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), "small");
    private final VerdictCard card = new VerdictCard();
    private final FailureView view;
    private final Timeline polling = new Timeline();
    private final ObjectProperty<@Nullable Trial<B>> failure = new SimpleObjectProperty<>();
    private @Nullable Job job;

    StressDialog(Session<B> session, Settings settings, Palette palette) {
        this.session = session;
        this.settings = settings;
        view = new FailureView(palette);
        command.setText(settings.text(key("command"), ""));
        command.setPromptText(Words.of("app.stress.command.example"));
        folder.setText(settings.text(key("folder"), System.getProperty("user.dir")));
        polling.setCycleCount(Animation.INDEFINITE);
        bar.setMaxWidth(Double.MAX_VALUE);
        idle();
    }

    private String key(String name) {
        return name + "." + session.puzzle().id();
    }

    void show(Prompts prompts, FilePicker picker) {
        GridPane form = Controls.styled(new GridPane(), "form");
        Controls.addRow(form, Words.of("app.stress.command"), command);
        form.add(
                Controls.button(
                        Words.of("app.stress.browse"),
                        () -> picker.toOpen(workingFolder().orElse(null)).ifPresent(this::suggest)),
                2,
                0);
        Controls.addRow(form, Words.of("app.stress.folder"), folder);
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
        Dialog<ButtonType> dialog = prompts.form(Words.of("app.stress"), content);
        ButtonType open = new ButtonType(Words.of("app.stress.open"), ButtonBar.ButtonData.OTHER);
        dialog.getDialogPane().getButtonTypes().addAll(open, Prompts.close());
        dialog.getDialogPane().lookupButton(open).disableProperty().bind(failure.isNull());
        dialog.setOnShown(shown -> Platform.runLater(command::requestFocus));
        Optional<ButtonType> answer = dialog.showAndWait();
        if (job != null) {
            toggle();
        }
        answer.filter(open::equals).map(pressed -> failure.get()).ifPresent(this::openInTab);
    }

    /** The failing input comes in as an edit, so that Undo brings the tab's own work back. */
    private void openInTab(Trial<B> found) {
        session.substitute(new Document<>(session.puzzle(), session.document().format(), found.input(), 0));
        session.player().first();
    }

    private Optional<Path> workingFolder() {
        return Optional.of(new File(folder.getText().strip()))
                .filter(File::isDirectory)
                .map(File::toPath);
    }

    /** A script gets its interpreter, and the program's folder becomes the working one. */
    private void suggest(Path file) {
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

    private void toggle() {
        if (job != null) {
            stop();
            idle();
            return;
        }
        try {
            Path working = workingFolder()
                    .orElseThrow(() -> new BadInputException(Message.of("app.stress.noFolder", folder.getText())));
            Stream.of(cases, seconds, seed).forEach(NumberBox::commitValue);
            start(new Stress.Plan(
                    Program.parse(command.getText(), working),
                    seed.getValue(),
                    cases.getValue(),
                    Duration.ofSeconds(seconds.getValue()),
                    strict.isSelected()));
        } catch (BadInputException e) {
            refuse(e.problem());
        }
    }

    private void start(Stress.Plan plan) {
        settings.set(key("command"), command.getText());
        settings.set(key("folder"), folder.getText());
        Jobs.daemon(settings::store).start();
        Format<B> format = session.document().format();
        Stress<B> stress = new Stress<>(session.puzzle(), format, plan);
        Consumer<Stress.Report<B>> done = report -> {
            stop();
            List<Message> lines = report.lines(plan);
            Trial<B> found = report.failure();
            card.show(
                    found == null ? Verdict.Kind.SOLVED : Verdict.Kind.IMPOSSIBLE,
                    lines.get(0),
                    lines.subList(1, lines.size()));
            if (found != null) {
                view.show(found, session.puzzle(), format);
            }
            failure.set(found);
        };
        Job started =
                session.jobs().start(Message.of("app.stress"), Budget.unlimited(), stress::run, done, this::refuse);
        job = started;
        failure.set(null);
        view.showSample(session.puzzle(), format);
        run.setText(Words.of("ui.cancel"));
        polling.getKeyFrames().setAll(List.of(new KeyFrame(javafx.util.Duration.millis(100), event -> {
            bar.setProgress(started.progress());
            card.show(Verdict.Kind.UNDECIDED, stress.state(), List.of());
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
        run.setText(Words.of("app.stress.run"));
    }

    private void idle() {
        view.showSample(session.puzzle(), session.document().format());
        card.show(
                Verdict.Kind.UNDECIDED,
                Message.of("app.stress.idle"),
                List.of(Message.of(
                        "app.judge.format",
                        session.puzzle().title(session.document().format()))));
    }

    private void refuse(Problem problem) {
        stop();
        card.show(Verdict.Kind.IMPOSSIBLE, Message.of("app.stress.refused"), List.of(problem.message()));
    }
}
