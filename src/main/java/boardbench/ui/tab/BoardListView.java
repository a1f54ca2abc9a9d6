package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.action.Action;

/** The rows of the list of boards, with their selection, keys and dragging. An item is the index of a board. */
final class BoardListView<B> extends ListView<Integer> {
    /** How far each drag event beyond the top or bottom edge scrolls the list. */
    private static final double DRAG_SCROLL_PIXELS = 24;

    private static final PseudoClass DROP_ABOVE = PseudoClass.getPseudoClass("drop-above");
    private static final PseudoClass DROP_BELOW = PseudoClass.getPseudoClass("drop-below");

    private final Session<B, ?> session;
    private final BoardListActions<B> actions;
    private final Set<BoardListCell<B>> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean updating;

    BoardListView(Session<B, ?> session, BoardListModel<B> model, BoardListActions<B> actions) {
        this.session = session;
        this.actions = actions;
        getStyleClass().add("board-items");
        setCellFactory(view -> createCell(model));
        setPlaceholder(Controls.note(Messages.format("boards.noMatch")));
        setContextMenu(
                new ContextMenu(actions.edits().stream().map(Actions::toolItem).toArray(MenuItem[]::new)));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().getSelectedIndices().subscribe(this::readSelection);
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
        setOnMouseDragged(this::scrollAtEdge);
    }

    /** Shows other rows. The boards that were selected and are still shown stay selected. */
    void showRows(List<Integer> rows) {
        if (!rows.equals(getItems())) {
            updating = true;
            getSelectionModel().clearSelection();
            getItems().setAll(rows);
            updating = false;
            showSelection();
        }
        updateCells();
    }

    /** Selects the rows of the session's selected boards, and drops those boards that have no row. */
    void showSelection() {
        Set<Integer> selected = new HashSet<>(session.view().selectedBoards());
        int[] rows = IntStream.range(0, getItems().size())
                .filter(row -> selected.contains(getItems().get(row)))
                .toArray();
        int current = getItems().indexOf(session.document().selected());
        updating = true;
        getSelectionModel().clearSelection();
        if (current >= 0) {
            getSelectionModel().selectIndices(current, rows);
            getFocusModel().focus(current);
        }
        updating = false;
        session.view()
                .setSelectedBoards(
                        current >= 0
                                ? selectedBoards()
                                : List.of(session.document().selected()));
        scrollIntoView(Math.max(0, current));
    }

    void updateCells() {
        List.copyOf(cells).forEach(BoardListCell::update);
    }

    /** Asks for each row in turn, since the selection model's own lists are slow when they are long. */
    private List<Integer> selectedBoards() {
        int count = session.document().boards().size();
        return IntStream.range(0, getItems().size())
                .filter(getSelectionModel()::isSelected)
                .mapToObj(getItems()::get)
                .filter(index -> index < count)
                .toList();
    }

    /** The displayed board stays displayed while it is among the selected ones. */
    private void readSelection() {
        if (updating) {
            return;
        }
        List<Integer> selected = selectedBoards();
        int current = session.document().selected();
        session.view().setSelectedBoards(selected.isEmpty() ? List.of(current) : selected);
        if (!selected.isEmpty() && !selected.contains(current)) {
            session.openDocument().select(selected.get(0));
        }
    }

    private BoardListCell<B> createCell(BoardListModel<B> model) {
        BoardListCell<B> cell = new BoardListCell<>(model);
        cells.add(cell);
        cell.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY && !cell.isEmpty()) {
                actions.rename.handle(new ActionEvent());
            }
        });
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty() && actions.canMove()) {
                cell.startFullDrag();
            }
        });
        cell.setOnMouseDragEntered(event -> showDropMark(cell, true));
        cell.setOnMouseDragExited(event -> showDropMark(cell, false));
        cell.setOnMouseDragReleased(
                event -> actions.moveSelectedTo(cell.isEmpty() ? Integer.MAX_VALUE : cell.getItem()));
        return cell;
    }

    private void showDropMark(BoardListCell<B> cell, boolean shown) {
        int direction = shown && !cell.isEmpty()
                ? Integer.compare(cell.getItem(), session.document().selected())
                : 0;
        cell.pseudoClassStateChanged(DROP_ABOVE, direction < 0);
        cell.pseudoClassStateChanged(DROP_BELOW, direction > 0);
    }

    private void scrollAtEdge(MouseEvent event) {
        if ((event.getY() < 0 || event.getY() > getHeight())
                && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(Math.signum(event.getY()) * DRAG_SCROLL_PIXELS);
        }
    }

    /** Handles the list's own keys, and the menu shortcuts that a list view would otherwise consume. */
    private void onKeyPressed(KeyEvent event) {
        Optional<Action> action = switch (event.getCode()) {
            case DELETE, BACK_SPACE ->
                Optional.of(actions.delete)
                        .filter(delete -> !getSelectionModel().isEmpty());
            case INSERT -> Optional.of(actions.add);
            default ->
                Stream.concat(actions.edits().stream(), Stream.of(actions.previous, actions.next))
                        .filter(each -> each.getAccelerator().match(event))
                        .findFirst();
        };
        action.ifPresent(found -> {
            event.consume();
            found.handle(new ActionEvent());
        });
    }

    private void scrollIntoView(int row) {
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
            // The flow learns of added rows only when the list is laid out.
            layout();
            flow.layout();
            flow.scrollTo(row);
        } else {
            scrollTo(Math.max(0, row - 1));
        }
    }
}
