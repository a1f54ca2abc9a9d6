package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Job;
import boardbench.ui.session.JobRunner;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;

/** The status bar: what a click will do, any slow job with its progress, how the input was read, and the cell pointed at. */
public final class WindowStatusBar extends StatusBar {
    /** A job is shown once it has run for this long. */
    private static final int NOTICEABLE_MILLIS = 150;

    private final JobRunner jobs;
    private final Label source = Controls.styled(new Label(), "source");
    private final Label place = Controls.styled(new Label(), "place");
    private final Label title = new Label();
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), "small");
    private final Hyperlink cancel = Controls.styled(new Hyperlink(Messages.format("ui.cancel")), "cancel-job");
    private final HBox activity = Controls.styled(new HBox(title, bar, cancel), "row");
    private final Timeline polling = new Timeline();

    public WindowStatusBar(JobRunner jobs) {
        this.jobs = jobs;
        getRightItems().add(Controls.styled(new HBox(activity, source, place), "status-items"));
        polling.getKeyFrames().add(new KeyFrame(Duration.millis(100), event -> showJob()));
        polling.setCycleCount(Animation.INDEFINITE);
        jobs.running().subscribe(this::showJob);
        showJob();
    }

    public void follow(PuzzleTab<?> tab) {
        textProperty().bind(tab.statusText());
        source.textProperty().bind(tab.statusMessageProperty());
        place.textProperty().bind(tab.boardView().cellDescriptionProperty());
    }

    private void showJob() {
        Job<?> job = jobs.running().stream()
                .filter(each -> each.ageInMillis() >= NOTICEABLE_MILLIS)
                .findFirst()
                .orElse(null);
        Controls.setShown(activity, job != null);
        Controls.setShown(source, job == null);
        bar.setProgress(job == null ? 0 : job.reportedProgress());
        if (job != null) {
            title.setText(Messages.format(job.description()));
            Controls.setShown(cancel, job.isCancellable());
            cancel.setOnAction(event -> job.cancel());
        }
        if (jobs.running().isEmpty()) {
            polling.stop();
        } else {
            polling.play();
        }
    }
}
