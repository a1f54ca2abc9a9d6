package boardbench.app.code;

import boardbench.app.files.FileChoosers;
import boardbench.app.files.FileDialogs;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.draw.Palette;
import boardbench.grading.TestCaseResult;
import boardbench.grading.TestReport;
import boardbench.grading.classroom.ResultRow;
import boardbench.grading.classroom.ResultTable;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.process.Launcher;
import boardbench.settings.Settings;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.Dialogs;
import boardbench.ui.session.Job;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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
 * Test My Program: tests a source file, a class's folder or zip, or a typed command, and shows the smallest input on which
 * each program fails. The dialog is not modal, so that a failing board can be studied in the tab beside it.
 */
public final class StressTestDialog<B> {
    private static final int WIDTH = 996;
    private static final int HEIGHT = 510;

    private final Session<B, ?> session;
    private final Settings settings;
    private final FileChoosers fileChoosers;
    private final Runnable showTab;
    private final TextField program = Controls.styled(CjkFont.follow(new TextField()), "command");
    private final Button run =
            Controls.styled(Controls.button(Messages.format("app.stress.run"), this::startOrStop), "run", "accent");
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), "small");
    private final TestSettingsForm<B> form;
    private final TestReportView<B> view;
    private final SubmissionTable<B> table = new SubmissionTable<>(this::showRow, this::saveTable);
    private final Timeline polling = new Timeline();
    private final ObjectProperty<@Nullable TestCaseResult<B>> failure = new SimpleObjectProperty<>();
    private final Dialog<ButtonType> dialog;

    /** The sources and classes that the user has agreed to run without a sandbox. */
    private final Set<Path> trusted = new HashSet<>();

    private @Nullable Job<?> job;
    private @Nullable ProgramTestRun<B> lastRun;

    /** @param showTab brings the session's tab to the front */
    public StressTestDialog(
            Session<B, ?> session,
            Settings settings,
            Dialogs dialogs,
            FileChoosers fileChoosers,
            Runnable showTab,
            Palette palette) {
        this.session = session;
        this.settings = settings;
        this.fileChoosers = fileChoosers;
        this.showTab = showTab;
        view = new TestReportView<>(session.puzzle(), palette);
        form = new TestSettingsForm<>(
                session.puzzle(), settings.getString(key("folder"), System.getProperty("user.dir")), this::restart);
        program.setText(settings.getString(key("command"), ""));
        program.setPromptText(Messages.format("app.stress.command.example"));
        polling.setCycleCount(Animation.INDEFINITE);
        view.showIdle(session.document().format());
        dialog = dialogs.createDialog(Messages.format("app.stress"), createContent());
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
        FileDialogs files = fileChoosers.fileDialogs();
        HBox top = Controls.captioned(
                "app.stress.command",
                program,
                Controls.button(
                        Messages.format("app.stress.browse"),
                        () -> files.chooseToOpen(ownWindow(), lastFolder()).ifPresent(this::test)),
                Controls.button(
                        Messages.format("classroom.chooseFolder"),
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
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    // A question cannot be asked while the drop is being handled.
                    .ifPresent(file -> Platform.runLater(() -> test(file.toPath())));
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

    public void show() {
        dialog.show();
        ownWindow().requestFocus();
    }

    public void close() {
        dialog.close();
    }

    /** Fills in a program without running it. */
    public void setProgram(Path file) {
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
        showTab.run();
    }

    /** Tests the program again after a change of the settings, if the user has run it before. */
    private void restart() {
        if (lastRun != null) {
            stop();
            startOrStop();
        }
    }

    private void startOrStop() {
        if (job != null) {
            cancel();
            return;
        }
        String text = program.getText().strip();
        File folder = new File(form.folder().strip());
        File named = new File(text).isAbsolute() ? new File(text) : new File(folder, text);
        boolean isCommand = text.isEmpty() || !named.exists();
        if (!isCommand && !mayRun(named.toPath())) {
            return;
        }
        settings.set(key("command"), program.getText());
        settings.set(key("folder"), form.folder());
        settings.storeInBackground();
        ProgramTestRun<B> current = new ProgramTestRun<>(
                session.puzzle(), form.convention(session.document().format()), form.plan());
        lastRun = current;
        Job<?> started = session.jobs()
                .submit(
                        Message.of("app.stress"),
                        TaskMonitor.unlimited(),
                        monitor -> isCommand
                                ? current.testCommand(text, folder, monitor)
                                : current.testFiles(named.toPath(), Launcher.safest(), monitor),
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
        view.showState(current.state());
        run.setText(Messages.format("ui.cancel"));
        polling.getKeyFrames().setAll(List.of(new KeyFrame(Duration.millis(100), event -> {
            table.update(current.rows(), current.skipped());
            bar.setProgress(started.reportedProgress());
            if (!table.hasSelection()) {
                view.showState(current.state());
            }
        })));
        polling.play();
    }

    /** Where there is no sandbox, asks once for each source or class. */
    private boolean mayRun(Path path) {
        if (Launcher.sandbox().isPresent() || trusted.contains(path)) {
            return true;
        }
        Message question = Message.of("classroom.trust", FileNames.of(path));
        Message explanation = Message.of("classroom.trust.detail", Launcher.sandboxAdvice());
        return new Dialogs(ownWindow()).confirmDestructive(question, explanation, "classroom.trust.yes")
                && trusted.add(path);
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

    private void showRow(ResultRow<B> row) {
        TestReport<B> report = row.report();
        if (report == null) {
            view.showWithoutReport(row);
            failure.set(null);
        } else {
            showReport(report);
        }
    }

    private void saveTable() {
        fileChoosers
                .chooseToSave(ownWindow(), lastFolder(), "results", ResultTable.SUFFIXES)
                .ifPresent(file -> {
                    List<ResultRow<B>> rows = table.rows();
                    JobRunner.Work<Path> write = monitor -> {
                        new ResultTable(Messages::format).write(file, rows);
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
        if (running != null && lastRun != null) {
            table.update(lastRun.rows(), lastRun.skipped());
        }
        polling.stop();
        bar.setProgress(0);
        run.setText(Messages.format(lastRun != null ? "classroom.again" : "app.stress.run"));
    }

    private void showError(InputProblem problem) {
        stop();
        view.showError(problem.message());
    }
}
