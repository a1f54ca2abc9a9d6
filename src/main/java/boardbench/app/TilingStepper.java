package boardbench.app;

import boardbench.core.Cell;
import boardbench.i18n.Messages;
import boardbench.puzzle.AnswerDiffPicture;
import boardbench.ui.control.Controls;
import boardbench.ui.control.PictureView;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows a program's own answer. A tiling can be stepped through in the order of its labels, up to the first wrong piece. */
final class TilingStepper extends VBox {
    private final PictureView view;
    private final int maxSide;
    private final Slider slider = Controls.styled(new Slider(), "pieces");
    private final Label position = Controls.styled(new Label(), "piece-position");
    private final HBox controls;
    private @Nullable AnswerDiffPicture answer;
    private List<Cell> pieces = List.of();

    /** At most {@code maxSide} rows and columns are drawn, around the current piece or the first fault. */
    TilingStepper(PictureView view, int maxSide) {
        this.view = view;
        this.maxSide = maxSide;
        slider.setMin(1);
        slider.setBlockIncrement(1);
        slider.setMinWidth(30);
        slider.setPrefWidth(30);
        slider.setAccessibleText(Messages.format("grading.watch"));
        slider.valueProperty().subscribe((before, now) -> draw());
        position.setMinWidth(70);
        HBox.setHgrow(slider, Priority.ALWAYS);
        Button previous = button("‹", "grading.watch.previous", slider::decrement);
        Button next = button("›", "grading.watch.next", slider::increment);
        previous.disableProperty().bind(slider.valueProperty().lessThanOrEqualTo(slider.minProperty()));
        next.disableProperty().bind(slider.valueProperty().greaterThanOrEqualTo(slider.maxProperty()));
        controls = new HBox(4, Controls.styled(previous, "previous-piece"), slider, next, position);
        controls.setAlignment(Pos.CENTER_LEFT);
        setSpacing(4);
        setAlignment(Pos.TOP_CENTER);
        getChildren().addAll(view, controls);
    }

    private static Button button(String text, String key, Runnable action) {
        return Controls.withTooltip(Controls.styled(Controls.button(text, action), "small"), Messages.format(key));
    }

    /** Shows the whole answer, which is the step after the last piece. */
    void show(@Nullable AnswerDiffPicture picture) {
        answer = picture;
        pieces = picture == null ? List.of() : picture.piecesUpToFirstWrong();
        slider.setMax(pieces.size() + 1);
        slider.setValue(slider.getMax());
        Controls.setShown(this, picture != null);
        Controls.setShown(controls, !pieces.isEmpty());
        draw();
    }

    private void draw() {
        AnswerDiffPicture whole = answer;
        int step = (int) Math.round(slider.getValue());
        if (whole == null || step > pieces.size()) {
            position.setText(Messages.format("grading.watch.all"));
            view.show(whole == null ? null : whole.croppedAround(whole.firstWrongCell(), maxSide));
            return;
        }
        Cell piece = pieces.get(step - 1);
        position.setText(Messages.format("grading.watch.piece", whole.values().apply(piece)));
        view.show(whole.upToPieceAt(piece).croppedAround(piece, maxSide));
    }
}
