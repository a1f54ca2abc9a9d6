package boardbench.app.sheet;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.text.grid.RangeNotation;
import boardbench.text.grid.Sheet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;

/**
 * Shows a sheet with its row numbers and column letters. Dragging, Shift with a click, or Shift with the arrow keys
 * selects one rectangle, which a table's own selection model does not guarantee.
 */
final class SheetTable extends TableView<Integer> {
    private static final PseudoClass IN_RANGE = PseudoClass.getPseudoClass("in-range");

    /** Empty rows and columns after the sheet, because a range may reach past it. */
    private static final int SPARE = 4;

    /** A table is slow with more columns. A wider range can be typed. */
    private static final int MAX_COLUMNS = 140;

    private static final int MIN_SIDE = 11;
    private static final int ROW_HEIGHT = 28;
    private static final int MIN_COLUMN_WIDTH = 46;
    private static final int MAX_COLUMN_WIDTH = 130;
    private static final int CHARACTER_WIDTH = 8;
    private static final int SAMPLE_ROWS = 50;

    private final ObjectProperty<CellRange> range;
    private Cell anchor = new Cell(0, 0);
    private Cell lead = anchor;

    SheetTable(Sheet sheet, ObjectProperty<CellRange> range) {
        this.range = range;
        getStyleClass().addAll("sheet-table", "bordered");
        setFixedCellSize(ROW_HEIGHT);
        setSelectionModel(null);
        int columns = Math.min(MAX_COLUMNS, Math.max(MIN_SIDE, sheet.width() + SPARE));
        int rows = Math.max(Math.max(MIN_SIDE, sheet.height() + SPARE), columns);
        getItems().setAll(IntStream.range(0, rows).boxed().toList());
        addColumn("", row -> Integer.toString(row + 1)).getStyleClass().add("row-number");
        IntStream.range(0, columns)
                .forEach(column -> addColumn(RangeNotation.columnName(column), row -> sheet.text(row, column))
                        .setCellFactory(ignored -> new SheetCell(column)));
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        range.subscribe(this::followRange);
    }

    private TableColumn<Integer, String> addColumn(String title, IntFunction<String> text) {
        TableColumn<Integer, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setSortable(false);
        column.setReorderable(false);
        int longest = IntStream.range(0, SAMPLE_ROWS)
                .map(row -> text.apply(row).length())
                .max()
                .orElse(0);
        column.setPrefWidth(Math.max(MIN_COLUMN_WIDTH, Math.min(MAX_COLUMN_WIDTH, (longest + 2) * CHARACTER_WIDTH)));
        getColumns().add(column);
        return column;
    }

    /** A range that was typed or offered gets its anchor at the top left. */
    private void followRange(CellRange now) {
        if (!now.equals(CellRange.spanning(anchor, lead))) {
            anchor = new Cell(now.top(), now.left());
            lead = new Cell(now.bottom() - 1, now.right() - 1);
            reveal(anchor.row());
        }
    }

    private void select(Cell cell, boolean extend) {
        lead = cell;
        anchor = extend ? anchor : cell;
        range.set(CellRange.spanning(anchor, lead));
    }

    private void onKey(KeyEvent event) {
        Cell from = event.isShiftDown() ? lead : anchor;
        int row = from.row();
        int column = from.column();
        switch (event.getCode()) {
            case UP -> row--;
            case DOWN -> row++;
            case LEFT -> column--;
            case RIGHT -> column++;
            default -> {
                return;
            }
        }
        row = Math.max(0, Math.min(getItems().size() - 1, row));
        column = Math.max(0, Math.min(getColumns().size() - 2, column));
        select(new Cell(row, column), event.isShiftDown());
        reveal(row);
        if (column != from.column()) {
            scrollToColumnIndex(Math.max(0, column - SPARE));
        }
        event.consume();
    }

    /** Unlike the table's own method, the flow scrolls only as far as needed. */
    private void reveal(int row) {
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(Math.min(row, getItems().size() - 1));
        }
    }

    private final class SheetCell extends TableCell<Integer, String> {
        private final int column;
        private final InvalidationListener onRangeChange = ignored -> updateMark();

        SheetCell(int column) {
            this.column = column;
            range.addListener(new WeakInvalidationListener(onRangeChange));
            setOnMousePressed(event -> {
                getTableView().requestFocus();
                selectUnlessEmpty(event.isShiftDown());
            });
            setOnDragDetected(event -> startFullDrag());
            setOnMouseDragEntered(event -> selectUnlessEmpty(true));
        }

        private void selectUnlessEmpty(boolean extend) {
            if (!isEmpty()) {
                select(new Cell(getIndex(), column), extend);
            }
        }

        @Override
        protected void updateItem(String text, boolean empty) {
            super.updateItem(text, empty);
            setText(empty ? "" : text);
            updateMark();
        }

        @Override
        public void updateIndex(int index) {
            super.updateIndex(index);
            updateMark();
        }

        private void updateMark() {
            pseudoClassStateChanged(IN_RANGE, range.get().intersects(getIndex(), column, 1, 1));
        }
    }
}
