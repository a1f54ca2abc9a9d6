package boardbench.tromino.ui;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import boardbench.tromino.view.RecursionStep;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.RowContent;
import boardbench.ui.control.RowTreeCell;
import boardbench.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/**
 * Shows the recursive calls as a tree. Items are created when their parent is expanded, and the current call stack is
 * kept expanded.
 */
final class CallTreeView extends TreeView<RecursiveCall> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");
    private static final double ROW_HEIGHT = 23;

    /** A tree with at most this many levels fits the page, and is always expanded in full. */
    private static final int MAX_EXPANDED_LEVELS = 3;

    private final Session<TrominoBoard, TrominoTrace> session;
    private final ObjectProperty<RecursionStep> currentStep = new SimpleObjectProperty<>();
    private @Nullable RecursionTrace trace;
    private List<TreeItem<RecursiveCall>> expandedItems = List.of();
    private int currentRow;

    CallTreeView(Session<TrominoBoard, TrominoTrace> session) {
        this.session = session;
        getStyleClass().addAll("rows", "calls");
        setAccessibleText(Messages.format("tromino.ui.calls"));
        setFixedCellSize(ROW_HEIGHT);
        setCellFactory(tree -> new CallCell());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && getSelectionModel().getSelectedItem() != null) {
                visit(getSelectionModel().getSelectedItem().getValue());
            }
        });
        heightProperty().subscribe(() -> Platform.runLater(this::scrollToCurrentRow));
        focusedProperty().subscribe(focused -> getSelectionModel().clearSelection());
    }

    void show(RecursionTrace newTrace, int step) {
        if (!newTrace.equals(trace)) {
            trace = newTrace;
            expandedItems = List.of();
            setRoot(new CallItem(newTrace, newTrace.tiling().root()));
        }
        RecursionStep current = newTrace.stepAt(step);
        List<TreeItem<RecursiveCall>> path = new ArrayList<>(List.of(getRoot()));
        for (RecursiveCall call : current.stack()
                .subList(Math.min(1, current.stack().size()), current.stack().size())) {
            TreeItem<RecursiveCall> parent = path.get(path.size() - 1);
            parent.getChildren().stream()
                    .filter(child -> child.getValue().equals(call))
                    .forEach(path::add);
        }
        List<TreeItem<RecursiveCall>> ancestors = path.subList(0, Math.max(1, path.size() - 1));
        expandedItems.stream().filter(item -> !ancestors.contains(item)).forEach(item -> ((CallItem) item).close());
        ancestors.forEach(item -> item.setExpanded(true));
        expandedItems = ancestors;
        currentStep.set(current);
        currentRow = getRow(path.get(path.size() - 1));
        scrollToCurrentRow();
    }

    private void scrollToCurrentRow() {
        scrollTo(Math.max(0, currentRow - (int) (getHeight() / ROW_HEIGHT / 2)));
    }

    private void visit(RecursiveCall call) {
        if (trace != null && call.level() > 0) {
            session.player().seek(trace.stepOf(call.number()));
        }
    }

    private static final class CallItem extends TreeItem<RecursiveCall> {
        private final RecursionTrace trace;

        CallItem(RecursionTrace trace, RecursiveCall call) {
            super(call);
            this.trace = trace;
            setExpanded(isAlwaysExpanded());
        }

        @Override
        public boolean isLeaf() {
            return getValue().level() <= 1;
        }

        @Override
        public ObservableList<TreeItem<RecursiveCall>> getChildren() {
            ObservableList<TreeItem<RecursiveCall>> children = super.getChildren();
            if (children.isEmpty() && !isLeaf()) {
                LazyTiling tiling = trace.tiling();
                children.setAll(tiling.order().stream()
                        .map(quadrant -> new CallItem(trace, tiling.child(getValue(), quadrant)))
                        .toList());
            }
            return children;
        }

        /**
         * Collapses this item and discards its children, so that playing millions of steps does not fill the memory.
         */
        void close() {
            if (!isAlwaysExpanded()) {
                setExpanded(false);
                super.getChildren().clear();
            }
        }

        private boolean isAlwaysExpanded() {
            return trace.tiling().root().level() <= MAX_EXPANDED_LEVELS;
        }
    }

    private final class CallCell extends RowTreeCell<RecursiveCall> {
        private final InvalidationListener styleUpdater = changed -> updateStyle();

        CallCell() {
            currentStep.addListener(new WeakInvalidationListener(styleUpdater));
            itemProperty().addListener(styleUpdater);
            setOnMouseEntered(event -> session.view()
                    .highlightedCellsProperty()
                    .set(
                            getItem() == null || getItem().level() == 0
                                    ? List.of()
                                    : getItem().piece().cells()));
            setOnMouseExited(event -> session.view().highlightedCellsProperty().set(List.of()));
        }

        @Override
        protected void activate(RecursiveCall call) {
            CallTreeView.this.visit(call);
        }

        @Override
        protected String show(RecursiveCall call, RowContent content) {
            TreeItem<RecursiveCall> parent = getTreeItem().getParent();
            Message place = parent == null
                    ? Message.of("tromino.ui.call.root")
                    : parent.getValue().quadrantOf(call.top(), call.left()).title();
            String key = call.level() > 1 ? "tromino.ui.call.pieces" : "tromino.ui.call.piece";
            return content.show(
                    null,
                    Messages.format("tromino.ui.call", place, call.side()),
                    Messages.format(key, call.number(), call.lastNumber()));
        }

        private void updateStyle() {
            RecursiveCall call = getItem();
            RecursionStep current = currentStep.get();
            boolean known = call != null && current != null;
            boolean active = known && current.stack().contains(call);
            pseudoClassStateChanged(ACTIVE, active);
            pseudoClassStateChanged(CURRENT, active && current.call().equals(call));
            pseudoClassStateChanged(
                    AHEAD,
                    known && !active && trace != null && !trace.stepOrder().hasPlaced(call, current.placedCount()));
        }
    }
}
