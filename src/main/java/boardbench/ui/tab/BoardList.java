package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The list of a document's boards, with a search field. It is hidden while there is one board, and when presenting. */
final class BoardList<B> extends VBox {
    /** How far each drag event beyond the top or bottom edge scrolls the list. */
    private static final double DRAG_SCROLL_PIXELS = 24;

    private static final PseudoClass DROP_ABOVE = PseudoClass.getPseudoClass("drop-above");
    private static final PseudoClass DROP_BELOW = PseudoClass.getPseudoClass("drop-below");

    private final Session<B, ?> session;
    private final ViewSettings settings;
    private final BoardListActions<B> actions;
    private final TextField search = CjkFont.follow(Controls.styled(new TextField(), "board-search"));
    private final Label heading = Controls.styled(new Label(), "heading");

    /** The items are the indices of the boards that match the search. */
    private final ListView<Integer> list = Controls.styled(new ListView<>(), "board-items");

    private final Set<BoardListCell<B>> cells = Collections.newSetFromMap(new WeakHashMap<>());

    /** The descriptions of the boards at the last search, since formatting thousands of them takes several frames. */
    private IdentityHashMap<B, String> descriptionCache = new IdentityHashMap<>();

    private boolean updating;

    BoardList(TabContext<B, ?> context, BoardListActions<B> actions) {
        session = context.session();
        this.actions = actions;
        settings = context.settings();
        getStyleClass().add("board-list");
        setMinWidth(USE_PREF_SIZE);
        context.onLoad(search::clear);
        context.onChange(this::update);
        context.observe(settings.theme(), theme -> cells.forEach(BoardListCell::update));
        context.observe(settings.presenting(), presenting -> update());
    }

    void focusSearch() {
        search.requestFocus();
    }

    /** The controls are created when the list is first shown, so that they do not slow the start. */
    private void createControls() {
        Button add = Controls.styled(Controls.button("+", () -> actions.add.handle(new ActionEvent())), "add-board");
        Controls.withTooltip(add, actions.add.getText());
        search.setPromptText(Messages.format("ui.boards.search"));
        search.setAccessibleText(search.getPromptText());
        search.textProperty().subscribe((before, now) -> update());
        search.setOnAction(event -> {
            list.getSelectionModel().selectFirst();
            list.requestFocus();
        });
        list.setFixedCellSize(BoardListCell.HEIGHT);
        list.setCellFactory(view -> createCell());
        list.setPlaceholder(Controls.note(Messages.format("ui.boards.noMatch")));
        list.setContextMenu(
                new ContextMenu(actions.edits().stream().map(Actions::toolItem).toArray(MenuItem[]::new)));
        list.getSelectionModel().selectedItemProperty().subscribe((before, index) -> {
            if (!updating && index != null) {
                session.openDocument().select(index);
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
        list.setOnMouseDragged(this::scrollAtEdge);
        heading.setLabelFor(list);
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Controls.styled(new HBox(heading, Controls.spacer(), add), "row"), search, list);
    }

    private BoardListCell<B> createCell() {
        BoardListCell<B> cell = new BoardListCell<>(session, settings);
        cells.add(cell);
        cell.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY && !cell.isEmpty()) {
                actions.rename.handle(new ActionEvent());
            }
        });
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty()) {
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
        if ((event.getY() < 0 || event.getY() > list.getHeight())
                && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(Math.signum(event.getY()) * DRAG_SCROLL_PIXELS);
        }
    }

    /** Handles the list's own keys, and the menu shortcuts that a list view would otherwise consume. */
    private void onKeyPressed(KeyEvent event) {
        Optional<Action> action = switch (event.getCode()) {
            case DELETE, BACK_SPACE -> Optional.of(actions.delete);
            case F2 -> Optional.of(actions.rename);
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

    private void update() {
        Document<B> document = session.document();
        boolean shown = document.boards().size() > 1 && !settings.presenting().get();
        Controls.setShown(this, shown);
        if (!shown) {
            return;
        }
        if (getChildren().isEmpty()) {
            createControls();
        }
        heading.setText(Messages.format("ui.boards.count", document.boards().size()));
        List<Integer> matches = matchingIndices(document);
        updating = true;
        if (!matches.equals(list.getItems())) {
            list.getItems().setAll(matches);
        }
        int row = Collections.binarySearch(matches, document.selected());
        if (row < 0) {
            list.getSelectionModel().clearSelection();
        } else if (row != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().select(row);
            scrollIntoView(row);
        }
        updating = false;
        cells.forEach(BoardListCell::update);
    }

    private void scrollIntoView(int row) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
            // The flow learns of added rows only when the list is laid out.
            list.layout();
            flow.layout();
            flow.scrollTo(row);
        } else {
            list.scrollTo(Math.max(0, row - 1));
        }
    }

    /** The boards whose name or description contains every word of the search. */
    private List<Integer> matchingIndices(Document<B> document) {
        IntStream indices = IntStream.range(0, document.boards().size());
        if (search.getText().isBlank()) {
            return indices.boxed().toList();
        }
        List<String> words =
                List.of(search.getText().strip().toLowerCase(Locale.ROOT).split("\\s+"));
        IdentityHashMap<B, String> previous = descriptionCache;
        descriptionCache = new IdentityHashMap<>();
        return indices.filter(index -> {
                    B board = document.boards().get(index);
                    String description = previous.get(board);
                    if (description == null) {
                        description =
                                Messages.format(document.puzzle().summarizer().description(board));
                    }
                    descriptionCache.put(board, description);
                    String name = document.name(index);
                    String text = ((name.isEmpty() ? String.valueOf(index + 1) : name) + " " + description)
                            .toLowerCase(Locale.ROOT);
                    return words.stream().allMatch(text::contains);
                })
                .boxed()
                .toList();
    }
}
