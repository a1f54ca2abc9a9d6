package boardbench.go.ui;

import boardbench.go.engine.ReviewedMove;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.go.view.GoBoardPicture;
import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import boardbench.ui.control.TileIcon;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The largest mistakes of a review. A click or Enter goes to one, and its box chooses it for Add Variations. */
final class MistakeTable extends TableView<ReviewedMove> {
    private static final double ROW_HEIGHT = 26;

    /** Whether each mistake is chosen, by its step. */
    private final Map<Integer, BooleanProperty> chosen = new HashMap<>();

    MistakeTable(GoSession goSession, ReviewController review) {
        getStyleClass().add("mistakes");
        setEditable(true);
        setFixedCellSize(ROW_HEIGHT);
        setMinHeight(4 * ROW_HEIGHT);
        setPrefHeight(4 * ROW_HEIGHT);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);

        setAccessibleText(Messages.format("go.review.mistakes"));
        goSession.onOpen(() -> chosen.values().forEach(box -> box.set(true)));

        TableColumn<ReviewedMove, Boolean> boxes = addColumn("", 30, this::chosenProperty);
        boxes.setCellFactory(CheckBoxTableCell.forTableColumn(boxes));
        Function<Move, String> name = move -> move.point() == null
                ? Messages.format("go.note.pass")
                : move.vertex(review.overview().line().game().size());
        this.<Node>addColumn(
                        Messages.format("go.review.column.move"),
                        66,
                        move -> new SimpleObjectProperty<>(stoneAndNumber(move)))
                .setEditable(false);
        addTextColumn("played", 62, move -> name.apply(move.played()));
        addTextColumn("better", 62, move -> move.bestMove().map(name).orElse(""));
        addTextColumn("loss", 84, move -> String.format(Locale.ROOT, "%.1f", move.loss()));

        setRowFactory(table -> {
            TableRow<ReviewedMove> row = new TableRow<>();
            row.setOnMouseClicked(
                    event -> Optional.ofNullable(row.getItem()).ifPresent(move -> review.goTo(move.step(), true)));
            return row;
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            ReviewedMove move = getSelectionModel().getSelectedItem();
            if (move != null && event.getCode() == KeyCode.ENTER) {
                review.goTo(move.step(), true);
                event.consume();
            } else if (move != null && event.getCode() == KeyCode.SPACE) {
                chosenProperty(move).set(!chosenProperty(move).get());
                event.consume();
            }
        });
    }

    /** Shows mistakes, and selects the one at a step. */
    void show(List<ReviewedMove> mistakes, int step) {
        if (!mistakes.equals(getItems())) {
            getItems().setAll(mistakes);
        }
        mistakes.stream()
                .filter(move -> move.step() == step)
                .findFirst()
                .ifPresentOrElse(getSelectionModel()::select, getSelectionModel()::clearSelection);
    }

    List<ReviewedMove> chosenMistakes() {
        return getItems().stream().filter(move -> chosenProperty(move).get()).toList();
    }

    private static Node stoneAndNumber(ReviewedMove move) {
        StoneColour colour = move.played().colour();
        Label label =
                new Label(Integer.toString(move.number()), TileIcon.round("", GoBoardPicture.themeColour(colour)));
        label.setAccessibleText(Messages.format("go.ui.stone", colour.title(), move.number()));
        return Controls.styled(label, "player-name");
    }

    private BooleanProperty chosenProperty(ReviewedMove move) {
        return chosen.computeIfAbsent(move.step(), step -> new SimpleBooleanProperty(true));
    }

    private void addTextColumn(String name, double width, Function<ReviewedMove, String> text) {
        addColumn(
                        Messages.format("go.review.column." + name),
                        width,
                        move -> new SimpleStringProperty(text.apply(move)))
                .setEditable(false);
    }

    private <V> TableColumn<ReviewedMove, V> addColumn(
            String title, double width, Function<ReviewedMove, ObservableValue<V>> value) {
        TableColumn<ReviewedMove, V> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> value.apply(cell.getValue()));
        getColumns().add(column);
        return column;
    }
}
