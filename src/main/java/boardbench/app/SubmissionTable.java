package boardbench.app;

import boardbench.document.FileNames;
import boardbench.grading.Submission;
import boardbench.grading.TestReport;
import boardbench.i18n.Messages;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The results of a folder of submissions. It is hidden while it is empty. */
final class SubmissionTable<B> extends VBox {
    private static final int WIDTH = 236;

    private final TableView<Submission<B>> table = Controls.styled(new TableView<>(), "submissions", "dense");
    private final Label total = Controls.styled(CjkFont.follow(new Label()), "total");

    SubmissionTable(Consumer<TestReport<B>> onSelected, Runnable onSave) {
        TableColumn<Submission<B>, String> file = column("grading.class.file", Submission::file);
        TableColumn<Submission<B>, String> verdict = column(
                "grading.class.verdict",
                row -> Messages.format(row.report().outcome().title()));
        verdict.setMinWidth(84);
        verdict.setMaxWidth(84);
        table.getColumns().addAll(List.of(file, verdict));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_NEXT_COLUMN);
        table.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null) {
                onSelected.accept(row.report());
            }
        });
        table.setPrefHeight(0);
        VBox.setVgrow(table, Priority.ALWAYS);
        Button save = Controls.button(Messages.format("grading.class.save"), onSave);
        save.setMaxWidth(Double.MAX_VALUE);
        getStyleClass().add("section");
        getChildren().addAll(table, total, save);
        setMinWidth(WIDTH);
        setPrefWidth(WIDTH);
        clear();
    }

    private TableColumn<Submission<B>, String> column(String key, Function<Submission<B>, String> text) {
        TableColumn<Submission<B>, String> column = new TableColumn<>(Messages.format(key));
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setCellFactory(unused -> CjkFont.follow(new TextFieldTableCell<Submission<B>, String>()));
        return column;
    }

    List<Submission<B>> rows() {
        return List.copyOf(table.getItems());
    }

    boolean hasSelection() {
        return !table.getSelectionModel().isEmpty();
    }

    void clear() {
        table.getItems().clear();
        Controls.setShown(this, false);
    }

    void add(Submission<B> row) {
        table.getItems().add(row);
        total.setText(Messages.format(
                "grading.class.total",
                rows().stream().filter(SubmissionTable::isRight).count(),
                rows().size()));
        Controls.setShown(this, true);
    }

    void showSaved(Path file) {
        total.setText(Messages.format("grading.class.saved", FileNames.of(file)));
    }

    /** Selects the first failure, or else the first row, unless the user has selected a row. */
    void selectFirstFailure() {
        if (!hasSelection()) {
            rows().stream()
                    .min(Comparator.comparing(SubmissionTable::isRight))
                    .ifPresent(table.getSelectionModel()::select);
        }
    }

    private static boolean isRight(Submission<?> row) {
        return row.report().outcome() == TestReport.Outcome.RIGHT;
    }
}
