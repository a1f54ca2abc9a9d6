package boardbench.ui.control;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The content of a list or tree row: an optional icon, a text, and a muted detail at the right. */
public final class RowContent extends HBox {
    private final Label label = Controls.styled(new Label(), "row-text");
    private final Label detail = Controls.styled(new Label(), "row-detail");

    public RowContent() {
        getStyleClass().add("row");
        detail.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(label, Controls.spacer(), detail);
    }

    /** Sets the content, and returns the text for a screen reader. */
    public String show(@Nullable Node graphic, String text, String more) {
        label.setGraphic(graphic);
        label.setText(text);
        detail.setText(more);
        return text + ", " + more;
    }
}
