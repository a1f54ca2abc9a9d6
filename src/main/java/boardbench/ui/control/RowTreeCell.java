package boardbench.ui.control;

import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import org.jspecify.annotations.Nullable;

/** A tree cell that looks like a {@link RowContent} list row. A click anywhere but on its arrow activates it. */
public abstract class RowTreeCell<T> extends TreeCell<T> {
    private final RowContent content = new RowContent();

    protected abstract void activate(T item);

    /** Fills in the content, and returns the result of {@link RowContent#show}. */
    protected abstract String show(T item, RowContent content);

    @SuppressWarnings("this-escape") // The handler runs only after the cell is displayed.
    protected RowTreeCell() {
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            Node arrow = getDisclosureNode();
            boolean onArrow = arrow != null
                    && arrow.isVisible()
                    && arrow.getBoundsInParent().contains(event.getX(), event.getY());
            if (getItem() != null && !onArrow) {
                activate(getItem());
            }
        });
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        content.resize(Math.max(0, getWidth() - content.getLayoutX() - 8), content.getHeight());
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : content);
        if (item != null) {
            setAccessibleText(show(item, content));
        }
    }
}
