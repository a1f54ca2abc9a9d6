package boardbench.app.code;

import boardbench.i18n.Messages;
import boardbench.puzzle.grading.AnswerDiffPicture;
import boardbench.puzzle.grading.AnswerSteps;
import boardbench.ui.control.Controls;
import boardbench.ui.control.PictureView;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows a program's own answer. If the answer shows the steps in which it was built, a slider goes through them. */
final class AnswerStepper extends VBox {
    private final PictureView view;
    private final int maxSide;
    private final Slider slider = new Slider();
    private final Label position = new Label();
    private final HBox controls;
    private @Nullable AnswerSteps steps;

    /** At most {@code maxSide} rows and columns are drawn, around the current step or the first fault. */
    AnswerStepper(PictureView view, int maxSide) {
        this.view = view;
        this.maxSide = maxSide;
        slider.setBlockIncrement(1);
        slider.setMinWidth(30);
        slider.setPrefWidth(30);
        slider.setAccessibleText(Messages.format("classroom.steps"));
        slider.valueProperty().subscribe((before, now) -> draw());
        position.setMinWidth(70);
        HBox.setHgrow(slider, Priority.ALWAYS);
        Button previous = button("‹", "classroom.steps.previous", slider::decrement);
        Button next = button("›", "classroom.steps.next", slider::increment);
        previous.disableProperty().bind(slider.valueProperty().lessThanOrEqualTo(slider.minProperty()));
        next.disableProperty().bind(slider.valueProperty().greaterThanOrEqualTo(slider.maxProperty()));
        controls = new HBox(4, previous, slider, next, position);
        controls.setAlignment(Pos.CENTER_LEFT);
        setSpacing(4);
        setAlignment(Pos.TOP_CENTER);
        getChildren().addAll(view, controls);
    }

    private static Button button(String text, String key, Runnable action) {
        return Controls.withTooltip(Controls.styled(Controls.button(text, action), "small"), Messages.format(key));
    }

    /** Shows the whole answer, which is the last step. */
    void show(@Nullable AnswerDiffPicture picture) {
        steps = picture == null ? null : new AnswerSteps(picture);
        slider.setMax(steps == null ? 0 : steps.count() - 1);
        slider.setValue(slider.getMax());
        Controls.setShown(this, picture != null);
        Controls.setShown(controls, slider.getMax() > 0);
        draw();
    }

    private void draw() {
        int step = (int) Math.round(slider.getValue());
        position.setText(steps == null ? "" : Messages.format(steps.title(step)));
        view.show(steps == null ? null : steps.picture(step, maxSide));
    }
}
