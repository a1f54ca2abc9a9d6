package boardbench.ui.control;

import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import org.jspecify.annotations.Nullable;

/** A cell of a tree in the side panel, which looks like a row of a list and is visited by a click beside its arrow. */
public abstract class RowTreeCell<T> extends TreeCell<T> {
    private final RowContent content = new RowContent();

    protected abstract void visit(T item);

    /** Fills in the content, and gives what {@link RowContent#show} gave. */
    protected abstract String show(T item, RowContent content);

    @SuppressWarnings("this-escape") // The handler runs only once the cell is on show.
    protected RowTreeCell() {
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            Node arrow = getDisclosureNode();
            boolean onArrow = arrow != null
                    && arrow.isVisible()
                    && arrow.getBoundsInParent().contains(event.getX(), event.getY());
            if (getItem() != null && !onArrow) {
                visit(getItem());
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
