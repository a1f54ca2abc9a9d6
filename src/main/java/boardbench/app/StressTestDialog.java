package boardbench.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.AtomicFileWriter;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.draw.Palette;
import boardbench.grading.ProgramTester;
import boardbench.grading.Submission;
import boardbench.grading.TestCaseResult;
import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.process.Program;
import boardbench.process.SourceLanguage;
import boardbench.process.SubprocessRunner;
import boardbench.settings.Settings;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Job;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Test My Program: tests a source file, a folder of submissions or a typed command, and shows the smallest input on which
 * each program fails. The dialog is not modal, so that a failing board can be studied in the tab beside it.
 */
final class StressTestDialog<B> {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 510;

    private final Session<B, ?> session;
    private final Settings settings;
    private final MainWindow window;
    private final TextField program = Controls.styled(CjkFont.follow(new TextField()), "command");
    private final Button run =
            Controls.styled(Controls.button(Messages.format("app.stress.run"), this::startOrStop), "run", "accent");
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), "small");
    private final TestSettingsForm<B> form;
    private final TestReportView<B> view;
    private final SubmissionTable<B> table = new SubmissionTable<>(this::showReport, this::saveTable);
    private final Timeline polling = new Timeline();
    private final ObjectProperty<@Nullable TestCaseResult<B>> failure = new SimpleObjectProperty<>();
    private final Dialog<ButtonType> dialog;
    private @Nullable Job<?> job;
    private boolean hasRun;

    StressTestDialog(Session<B, ?> session, Settings settings, MainWindow window, Palette palette) {
        this.session = session;
        this.settings = settings;
        this.window = window;
        view = new TestReportView<>(session.puzzle(), palette);
        form = new TestSettingsForm<>(
                session.puzzle(), settings.getString(key("folder"), System.getProperty("user.dir")), this::restart);
        program.setText(settings.getString(key("command"), ""));
        program.setPromptText(Messages.format("app.stress.command.example"));
        polling.setCycleCount(Animation.INDEFINITE);
        view.showIdle(session.document().format());
        dialog = window.dialogs().createDialog(Messages.format("app.stress"), createContent());
        dialog.initModality(Modality.NONE);
        dialog.setOnShown(shown -> Platform.runLater(program::requestFocus));
        dialog.setOnHidden(hidden -> cancel());
        addButtons(dialog.getDialogPane());
        acceptDrops(dialog.getDialogPane());
    }

    private String key(String name) {
        return name + "." + session.puzzle().id();
    }

    private Node createContent() {
        FileDialogs files = window.fileChoosers().fileDialogs();
        HBox top = Controls.captioned(
                "app.stress.command",
                program,
                Controls.button(
                        Messages.format("app.stress.browse"),
                        () -> files.chooseToOpen(ownWindow(), lastFolder()).ifPresent(this::test)),
                Controls.button(
                        Messages.format("grading.program.folder"),
                        () -> files.chooseFolder(ownWindow(), lastFolder()).ifPresent(this::test)),
                run);
        HBox.setHgrow(program, Priority.ALWAYS);
        run.setDefaultButton(true);
        run.setMinWidth(104);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setMinHeight(Region.USE_PREF_SIZE);
        HBox results = new HBox(12, table, view);
        HBox.setHgrow(view, Priority.ALWAYS);
        VBox.setVgrow(results, Priority.ALWAYS);
        VBox content = Controls.styled(new VBox(top, form, bar, results), "column", "stress");
        content.setPrefSize(WIDTH, HEIGHT);
        content.setMinHeight(HEIGHT);
        return content;
    }

    private void addButtons(DialogPane pane) {
        ButtonType open = new ButtonType(Messages.format("app.stress.open"), ButtonBar.ButtonData.OTHER);
        pane.getButtonTypes().addAll(open, Dialogs.closeButton());
        pane.lookupButton(open).disableProperty().bind(failure.isNull());
        pane.lookupButton(open).addEventFilter(ActionEvent.ACTION, event -> {
            // The dialog would cover the board, so it closes, unless that would stop the test of a class.
            if (job != null) {
                event.consume();
            }
            openInTab(Objects.requireNonNull(failure.get()));
        });
    }

    private void acceptDrops(DialogPane pane) {
        pane.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        pane.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> test(file.toPath()));
            event.setDropCompleted(event.getDragboard().hasFiles());
            event.consume();
        });
    }

    private Window ownWindow() {
        return dialog.getDialogPane().getScene().getWindow();
    }

    private @Nullable Path lastFolder() {
        File parent = new File(program.getText().strip()).getParentFile();
        return parent != null && parent.isDirectory() ? parent.toPath() : null;
    }

    void show() {
        dialog.show();
        ownWindow().requestFocus();
    }

    void close() {
        dialog.close();
    }

    /** Fills in a program without running it. */
    void setProgram(Path file) {
        program.setText(file.toAbsolutePath().toString());
        program.end();
    }

    private void test(Path file) {
        setProgram(file);
        stop();
        startOrStop();
    }

    /** Adds the failing input to the tab's boards, at its first step. */
    private void openInTab(TestCaseResult<B> found) {
        session.openDocument()
                .addBoards(new Document<>(session.puzzle(), session.document().format(), found.input(), 0));
        session.player().first();
        window.tabs().all().stream()
                .filter(tab -> tab.session().equals(session))
                .forEach(window.tabs()::select);
    }

    /** Tests the program again after a change of the settings, if the user has run it before. */
    private void restart() {
        if (hasRun) {
            stop();
            startOrStop();
        }
    }

    private void startOrStop() {
        if (job != null) {
            cancel();
            return;
        }
        hasRun = true;
        settings.set(key("command"), program.getText());
        settings.set(key("folder"), form.folder());
        settings.storeInBackground();
        ProgramTester<B> tester = new ProgramTester<>(
                session.puzzle(), form.convention(session.document().format()), form.plan());
        String text = program.getText().strip();
        File folder = new File(form.folder().strip());
        Job<?> started = session.jobs()
                .submit(
                        Message.of("app.stress"),
                        TaskMonitor.unlimited(),
                        monitor -> testAll(tester, text, folder, monitor),
                        this::finish,
                        this::showError);
        job = started;
        started.onAborted(() -> {
            if (started.isCancelled() && started.equals(job)) {
                cancel();
            }
        });
        failure.set(null);
        table.clear();
        view.showIdle(session.document().format());
        view.showState(tester.state());
        run.setText(Messages.format("ui.cancel"));
        polling.getKeyFrames().setAll(List.of(new KeyFrame(Duration.millis(100), event -> {
            bar.setProgress(started.reportedProgress());
            if (!table.hasSelection()) {
                view.showState(tester.state());
            }
        })));
        polling.play();
    }

    /** Returns the report on a single program. Those on a folder's programs go to the table as they are ready. */
    private Optional<TestReport<B>> testAll(ProgramTester<B> tester, String text, File folder, TaskMonitor monitor)
            throws IOException, BadInputException {
        File named = new File(text).isAbsolute() ? new File(text) : new File(folder, text);
        if (!text.isEmpty() && named.isDirectory()) {
            for (Path file : SourceLanguage.sourcesIn(named.toPath())) {
                Submission<B> row =
                        new Submission<>(named.toPath().relativize(file).toString(), tester.test(file, monitor));
                Platform.runLater(() -> {
                    if (!monitor.isCancelled()) {
                        table.add(row);
                    }
                });
            }
            return Optional.empty();
        }
        if (named.isFile()) {
            return Optional.of(tester.test(named.toPath(), monitor));
        }
        if (!folder.isDirectory()) {
            throw new BadInputException(Message.of("app.stress.noFolder", folder.toString()));
        }
        try (SubprocessRunner runner = new SubprocessRunner(Program.parse(text, folder.toPath()))) {
            return Optional.of(tester.test(runner, monitor));
        }
    }

    private void finish(Optional<TestReport<B>> report) {
        stop();
        report.ifPresentOrElse(this::showReport, table::selectFirstFailure);
    }

    private void showReport(TestReport<B> report) {
        view.show(report);
        failure.set(report.failure());
        Optional.ofNullable(report.convention()).ifPresent(form::setLastUsed);
    }

    private void saveTable() {
        List<Submission<B>> rows = table.rows();
        window.fileChoosers()
                .chooseToSave(ownWindow(), lastFolder(), "results", List.of("csv", "json"))
                .ifPresent(file -> {
                    boolean json = FileNames.hasSuffix(file, "json");
                    JobRunner.Work<Path> write = monitor -> {
                        AtomicFileWriter.write(
                                file,
                                out -> out.write((json
                                                ? Submission.toJson(rows, Messages::format)
                                                : Submission.toCsv(rows, Messages::format))
                                        .getBytes(UTF_8)));
                        return file;
                    };
                    session.jobs()
                            .startExport(
                                    Message.of("app.stress"),
                                    write,
                                    table::showSaved,
                                    problem -> view.showError(
                                            Message.of("document.save.failed", file.toString(), problem.message())));
                });
    }

    private void cancel() {
        if (job != null) {
            stop();
            if (!table.hasSelection()) {
                view.showIdle(session.document().format());
            }
            table.selectFirstFailure();
        }
    }

    private void stop() {
        Job<?> running = job;
        job = null;
        if (running != null) {
            running.cancel();
        }
        polling.stop();
        bar.setProgress(0);
        run.setText(Messages.format(hasRun ? "grading.program.again" : "app.stress.run"));
    }

    private void showError(InputProblem problem) {
        stop();
        view.showError(problem.message());
    }
}
