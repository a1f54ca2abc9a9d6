package boardbench.app.code;

import boardbench.i18n.Messages;
import boardbench.ui.control.CjkFont;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.SortedList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A sortable table whose rows arrive while a test runs. It reports only the user's own choices. */
final class ResultTableView<R> extends TableView<R> {
    private static final double MIN_HEIGHT = 140;

    private final ObservableList<R> rows = FXCollections.observableArrayList();
    private @Nullable R chosen;
    private boolean isUpdating;

    ResultTableView(Consumer<R> onChosen) {
        SortedList<R> sorted = new SortedList<>(rows);
        sorted.comparatorProperty().bind(comparatorProperty());
        setItems(sorted);
        getStyleClass().addAll("dense", "results");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_NEXT_COLUMN);
        setMinHeight(MIN_HEIGHT);
        setPrefHeight(MIN_HEIGHT);
        setPlaceholder(new Label());
        VBox.setVgrow(this, Priority.ALWAYS);
        getSelectionModel().selectedItemProperty().subscribe((before, row) -> {
            if (!isUpdating && row != null && !row.equals(chosen)) {
                chosen = row;
                onChosen.accept(row);
            }
        });
    }

    /** Adds a column that sorts as {@code order} does. With a width of 0, it takes the room that is left. */
    TableColumn<R, R> addColumn(String titleKey, double width, Function<R, String> text, Comparator<R> order) {
        TableColumn<R, R> column = new TableColumn<>(Messages.format(titleKey));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> CjkFont.follow(new TableCell<R, R>() {
            @Override
            protected void updateItem(@Nullable R row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null || empty ? null : text.apply(row));
            }
        }));
        column.setComparator(order);
        column.setReorderable(false);
        if (width > 0) {
            column.setMinWidth(width);
            column.setMaxWidth(width);
        }
        getColumns().add(column);
        return column;
    }

    /** Shows the rows that fail in another colour, besides their verdict. */
    void markFailures(Predicate<R> fails) {
        setRowFactory(table -> {
            TableRow<R> row = new TableRow<>();
            row.itemProperty()
                    .subscribe(item -> row.pseudoClassStateChanged(
                            PseudoClass.getPseudoClass("failure"), item != null && fails.test(item)));
            return row;
        });
    }

    void show(List<R> latest, @Nullable R selected) {
        isUpdating = true;
        chosen = selected;
        if (latest.size() >= rows.size() && latest.subList(0, rows.size()).equals(rows)) {
            rows.addAll(latest.subList(rows.size(), latest.size()));
        } else {
            rows.setAll(latest);
        }
        int index = selected == null ? -1 : getItems().indexOf(selected);
        if (index < 0) {
            getSelectionModel().clearSelection();
        } else if (index != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().clearAndSelect(index);
        }
        isUpdating = false;
    }
}
