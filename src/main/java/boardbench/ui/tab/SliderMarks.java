package boardbench.ui.tab;

import boardbench.ui.control.Controls;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** Draws a tree's forks above a slider's track, and its comments below the track. */
final class SliderMarks extends Pane {
    private final Slider slider;
    private final Path forks = Controls.styled(new Path(), "fork-marks");
    private final Path comments = Controls.styled(new Path(), "comment-marks");
    private List<TreeNavigation.SliderMark> marks = List.of();

    SliderMarks(Slider slider) {
        this.slider = slider;
        setMouseTransparent(true);
        forks.setManaged(false);
        comments.setManaged(false);
        getChildren().addAll(forks, comments);
        // The thumb moves over the marks at every step, and there can be one for each pixel.
        setCache(true);
        layoutBoundsProperty().subscribe((before, now) -> show(marks));
    }

    void show(List<TreeNavigation.SliderMark> newMarks) {
        marks = newMarks;
        forks.getElements().setAll(ticks(true, getHeight() / 2 - 12, 6));
        comments.getElements().setAll(ticks(false, getHeight() / 2 + 6, 4));
    }

    /** Returns at most one tick for each pixel. The track is shorter than the slider by the width of the thumb. */
    private List<PathElement> ticks(boolean fork, double top, double height) {
        Node thumb = slider.lookup(".thumb");
        double inset = thumb == null ? 0 : thumb.prefWidth(-1) / 2;
        List<PathElement> ticks = new ArrayList<>();
        double previous = -1;
        for (TreeNavigation.SliderMark mark : marks) {
            double x = Math.rint(inset + (getWidth() - 2 * inset) * mark.step() / slider.getMax());
            if (mark.fork() == fork && x > previous) {
                ticks.add(new MoveTo(x, top));
                ticks.add(new LineTo(x, top + height));
                previous = x;
            }
        }
        return ticks;
    }
}
