package boardbench.app.code;

import boardbench.document.FileNames;
import boardbench.grading.classroom.ResultRow;
import boardbench.i18n.Messages;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The results of a class. It is hidden while it is empty. */
final class SubmissionTable<B> extends VBox {
    private static final int WIDTH = 236;
    private static final int FILES_HEIGHT = 56;

    private final TableView<ResultRow<B>> table = Controls.styled(new TableView<>(), "submissions", "dense");
    private final Label total = Controls.styled(CjkFont.follow(new Label()), "total");

    private final Label files = Controls.styled(CjkFont.follow(Controls.note("")), "files");
    private List<String> skippedOutside = List.of();

    SubmissionTable(Consumer<ResultRow<B>> onSelected, Runnable onSave) {
        TableColumn<ResultRow<B>, String> student = column(
                "classroom.student",
                row -> (row.name().student() + " " + row.name().id()).strip());
        TableColumn<ResultRow<B>, String> verdict =
                column("classroom.verdict", row -> Messages.format(row.verdictTitle()));
        verdict.setMinWidth(84);
        verdict.setMaxWidth(84);
        table.getColumns().addAll(List.of(student, verdict));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_NEXT_COLUMN);
        table.getSelectionModel().selectedItemProperty().subscribe(row -> {
            showFiles(row);
            if (row != null) {
                onSelected.accept(row);
            }
        });
        table.setPrefHeight(0);
        files.setMinHeight(FILES_HEIGHT);
        files.setMaxHeight(FILES_HEIGHT);
        files.setAlignment(Pos.TOP_LEFT);
        VBox.setVgrow(table, Priority.ALWAYS);
        Button save = Controls.button(Messages.format("classroom.save"), onSave);
        save.setMaxWidth(Double.MAX_VALUE);
        getStyleClass().add("section");
        getChildren().addAll(table, files, total, save);
        setMinWidth(WIDTH);
        setPrefWidth(WIDTH);
        clear();
    }

    private TableColumn<ResultRow<B>, String> column(String key, Function<ResultRow<B>, String> text) {
        TableColumn<ResultRow<B>, String> column = new TableColumn<>(Messages.format(key));
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setCellFactory(unused -> CjkFont.follow(new TextFieldTableCell<ResultRow<B>, String>()));
        return column;
    }

    /** Names the selected row's file, and the files that were skipped in its submission and in the class. */
    private void showFiles(@Nullable ResultRow<B> row) {
        List<String> skipped = Stream.concat(
                        row == null ? Stream.empty() : row.skipped().stream(),
                        skippedOutside.stream().map(file -> new File(file).getName()))
                .toList();
        files.setText(((row == null ? "" : new File(row.file()).getName())
                        + (skipped.isEmpty() ? "" : "\n" + Messages.format("classroom.skipped.list", skipped)))
                .strip());
        files.setTooltip(skipped.isEmpty() ? null : new Tooltip(String.join("\n", skipped)));
    }

    List<ResultRow<B>> rows() {
        return List.copyOf(table.getItems());
    }

    boolean hasSelection() {
        return !table.getSelectionModel().isEmpty();
    }

    void clear() {
        table.getItems().clear();
        Controls.setShown(this, false);
    }

    /** Shows the latest rows and the files that belong to no row, and keeps the same program selected. */
    void update(List<ResultRow<B>> latest, List<String> skippedInClass) {
        if (latest.equals(table.getItems())) {
            return;
        }
        skippedOutside = skippedInClass;
        ResultRow<B> selected = table.getSelectionModel().getSelectedItem();
        table.getItems().setAll(latest);
        table.getSelectionModel().clearSelection();
        if (selected != null) {
            // A submission's row is replaced by those of its programs when it has been tested.
            Stream.concat(Stream.of(selected).filter(latest::contains), latest.stream())
                    .filter(row -> row.name().equals(selected.name()))
                    .findFirst()
                    .ifPresent(table.getSelectionModel()::select);
        }
        total.setText(Messages.format(
                "classroom.total", rows().stream().filter(ResultRow::isRight).count(), rows().size()));
        Controls.setShown(this, true);
    }

    void showSaved(Path file) {
        total.setText(Messages.format("classroom.saved", FileNames.of(file)));
    }

    /** Selects the first failure, or else the first row, unless the user has selected a row. */
    void selectFirstFailure() {
        if (!hasSelection()) {
            rows().stream().min(Comparator.comparing(ResultRow::isRight)).ifPresent(table.getSelectionModel()::select);
        }
    }
}
