package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.i18n.Messages;
import boardbench.puzzle.BoardSummarizer;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list of a document's boards. It is hidden while there is one board, and when presenting. */
final class BoardList<B> extends VBox {
    private static final double TWO_LINE_HEIGHT = 44;
    private static final double THREE_LINE_HEIGHT = 58;

    private final TabContext<B, ?> context;
    private final Session<B, ?> session;
    private final BoardListActions<B> actions;
    private final Editor editor;
    private Document<B> lastDocument;
    private BoardQuery shownQuery = BoardQuery.ALL;
    private @Nullable Parts<B> parts;

    private record Parts<B>(BoardListModel<B> model, BoardListHeader header, BoardListView<B> view) {}

    BoardList(TabContext<B, ?> context, BoardListActions<B> actions, Editor editor) {
        this.context = context;
        this.actions = actions;
        this.editor = editor;
        session = context.session();
        lastDocument = session.document();
        selectDisplayedBoard();
        getStyleClass().add("board-list");
        setMinWidth(USE_PREF_SIZE);
        context.onLoad(this::reset);
        context.onRefresh(this::update);
        context.observe(context.settings().presenting(), presenting -> update());
    }

    void focusSearch() {
        if (parts != null) {
            parts.header().focusSearch();
        }
    }

    private void reset() {
        selectDisplayedBoard();
        if (parts != null) {
            parts.header().reset();
            parts.view().showSelection();
        }
    }

    /** The controls are created when the list is first shown, so that they do not slow the start. */
    private Parts<B> createParts() {
        Optional<BoardListExtension> extension = editor.createListExtension();
        BoardListModel<B> model = new BoardListModel<>(context, extension, this::showRows);
        BoardListView<B> view = new BoardListView<>(session, model, actions);
        boolean tall = extension.isPresent() || model.facts().has(BoardSummarizer.Column.Kind.LONG);
        view.setFixedCellSize(tall ? THREE_LINE_HEIGHT : TWO_LINE_HEIGHT);
        view.setAccessibleText(Messages.format(session.puzzle().summarizer().noun()));
        BoardListHeader header = new BoardListHeader(
                model, extension.map(BoardListExtension::headerActions).orElse(List.of()), () -> {
                    view.getSelectionModel().clearAndSelect(0);
                    view.requestFocus();
                });
        VBox.setVgrow(view, Priority.ALWAYS);
        getChildren().addAll(header, view);
        return new Parts<>(model, header, view);
    }

    private void showRows(List<Integer> rows) {
        Parts<B> shown = Objects.requireNonNull(parts);
        BoardQuery query = shown.model().query();
        actions.setRows(rows, query);
        shown.header().showCount(rows.size());
        shown.view().showRows(rows);
        if (query.sortKey() != shownQuery.sortKey() || query.descending() != shownQuery.descending()) {
            shown.view().scrollTo(0);
        }
        shownQuery = query;
    }

    private void selectDisplayedBoard() {
        session.view().setSelectedBoards(List.of(session.document().selected()));
    }

    private void update() {
        Document<B> document = session.document();
        // After an edit, the indices of a selection may mean other boards.
        boolean selectionEnds = !document.hasSameContent(lastDocument)
                || (document.selected() != lastDocument.selected()
                        && !session.view().selectedBoards().contains(document.selected()));
        boolean moved = selectionEnds
                && (document.selected() != lastDocument.selected()
                        || session.view().selectedBoards().size() > 1);
        lastDocument = document;
        if (selectionEnds) {
            selectDisplayedBoard();
        }
        Controls.setShown(
                this,
                document.boards().size() > 1 && !context.settings().presenting().get());
        if (parts == null && isVisible()) {
            parts = createParts();
        }
        if (parts != null) {
            parts.model().update();
            if (moved) {
                parts.view().showSelection();
            }
            parts.view().updateCells();
        }
    }
}
