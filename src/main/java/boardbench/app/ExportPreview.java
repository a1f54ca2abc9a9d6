package boardbench.app;

import boardbench.core.TaskMonitor;
import boardbench.export.PreparedExport;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Job;
import boardbench.ui.session.JobRunner;
import java.awt.image.BufferedImage;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** Shows one page or frame of an export. It is laid out and painted in the background. */
final class ExportPreview extends VBox {
    private static final int WIDTH = 520;
    private static final int HEIGHT = 420;

    private final JobRunner jobs;
    private final ImageView picture = new ImageView();
    private final Slider pages = Controls.styled(new Slider(0, 1, 0), "small", "pages");
    private final Label counter = Controls.styled(new Label(), "counter");
    private final HBox pager = Controls.styled(new HBox(pages, counter), "row");
    private final Label warnings = Controls.styled(new Label(), "remarks");
    private final ReadOnlyBooleanWrapper invalid = new ReadOnlyBooleanWrapper();
    private @Nullable PreparedExport prepared;
    private @Nullable Job<?> job;

    private record RenderedPage(PreparedExport prepared, int page, Image image) {}

    ExportPreview(JobRunner jobs) {
        this.jobs = jobs;
        getStyleClass().add("section");
        picture.setPreserveRatio(true);
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(HEIGHT);
        StackPane frame = Controls.styled(new StackPane(picture), "preview");
        frame.setMinSize(WIDTH + 24, HEIGHT + 24);
        VBox.setVgrow(frame, Priority.ALWAYS);
        pages.setBlockIncrement(1);
        pages.setAccessibleText(Messages.format("app.export.page"));
        pages.valueProperty().subscribe((before, now) -> {
            PreparedExport export = prepared;
            if (export != null && Math.round(now.doubleValue()) != Math.round(before.doubleValue())) {
                paint(monitor -> export);
            }
        });
        HBox.setHgrow(pages, Priority.ALWAYS);
        pager.setVisible(false);
        warnings.setPrefSize(WIDTH, 36);
        getChildren().addAll(frame, pager, warnings);
    }

    /** Whether the current options cannot be exported. */
    ReadOnlyBooleanProperty invalidProperty() {
        return invalid.getReadOnlyProperty();
    }

    void show(JobRunner.Work<PreparedExport> layout) {
        prepared = null;
        paint(layout);
    }

    void stop() {
        if (job != null) {
            job.cancel();
        }
    }

    private void paint(JobRunner.Work<PreparedExport> layout) {
        stop();
        int wanted = (int) Math.round(pages.getValue());
        double density = Screen.getPrimary().getOutputScaleX();
        JobRunner.Work<RenderedPage> work = monitor -> {
            PreparedExport export = layout.run(monitor);
            int page = Math.min(wanted, export.pageCount() - 1);
            return new RenderedPage(export, page, image(export.image(page, (int) (2 * HEIGHT * density))));
        };
        job = jobs.submit(
                Message.of("app.job.preview"),
                TaskMonitor.unlimited(),
                work,
                this::showPage,
                problem -> showError(problem.message()));
    }

    /** Shows why the current options cannot be exported. */
    void showError(Message reason) {
        stop();
        picture.setImage(null);
        pager.setVisible(false);
        warnings.setText(Messages.format("app.export.refused", reason));
        invalid.set(true);
    }

    private void showPage(RenderedPage rendered) {
        int count = rendered.prepared().pageCount();
        prepared = null;
        pages.setMax(Math.max(1, count - 1));
        pages.setValue(rendered.page());
        prepared = rendered.prepared();
        picture.setImage(rendered.image());
        pager.setVisible(count > 1);
        counter.setText(Messages.format("ui.player.counter", rendered.page() + 1, count));
        warnings.setText(prepared.warnings().stream().map(Messages::format).collect(Collectors.joining(" ")));
        invalid.set(false);
    }

    static Image image(BufferedImage source) {
        int width = source.getWidth();
        int height = source.getHeight();
        WritableImage image = new WritableImage(width, height);
        int[] pixels = source.getRGB(0, 0, width, height, null, 0, width);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }
}
