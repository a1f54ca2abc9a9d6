package boardbench.tromino.ui;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import boardbench.tromino.view.RecursionStep;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.StepOrder;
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

/** The calls of the recursion as a tree. Items are made as they are opened, and it is kept open along the stack. */
final class CallTreeView extends TreeView<RecursiveCall> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");
    private static final double ROW_HEIGHT = 26;

    private final Session<TrominoBoard, TrominoTrace> session;
    private final ObjectProperty<RecursionStep> stop = new SimpleObjectProperty<>();
    private @Nullable RecursionTrace trace;
    private List<TreeItem<RecursiveCall>> opened = List.of();
    private int currentRow;

    CallTreeView(Session<TrominoBoard, TrominoTrace> session) {
        this.session = session;
        getStyleClass().addAll("rows", "calls");
        setFixedCellSize(ROW_HEIGHT);
        setCellFactory(tree -> new CallCell());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && getSelectionModel().getSelectedItem() != null) {
                visit(getSelectionModel().getSelectedItem().getValue());
            }
        });
        heightProperty().subscribe(() -> Platform.runLater(this::centre));
        focusedProperty().subscribe(focused -> getSelectionModel().clearSelection());
    }

    void show(RecursionTrace shown, int step) {
        if (!shown.equals(trace)) {
            trace = shown;
            opened = List.of();
            setRoot(new CallItem(shown, shown.tiling().root()));
        }
        RecursionStep now = shown.stop(step);
        List<TreeItem<RecursiveCall>> path = new ArrayList<>(List.of(getRoot()));
        for (RecursiveCall call :
                now.stack().subList(Math.min(1, now.stack().size()), now.stack().size())) {
            TreeItem<RecursiveCall> parent = path.get(path.size() - 1);
            parent.getChildren().stream()
                    .filter(child -> child.getValue().equals(call))
                    .forEach(path::add);
        }
        List<TreeItem<RecursiveCall>> ancestors = path.subList(0, Math.max(1, path.size() - 1));
        opened.stream().filter(item -> !ancestors.contains(item)).forEach(item -> ((CallItem) item).close());
        ancestors.forEach(item -> item.setExpanded(true));
        opened = ancestors;
        stop.set(now);
        currentRow = getRow(path.get(path.size() - 1));
        centre();
    }

    private void centre() {
        scrollTo(Math.max(0, currentRow - (int) (getHeight() / ROW_HEIGHT / 2)));
    }

    private void visit(RecursiveCall call) {
        if (trace != null && call.level() > 0) {
            session.player().goTo(trace.stepOf(call.number()));
        }
    }

    private static final class CallItem extends TreeItem<RecursiveCall> {
        private final RecursionTrace trace;

        CallItem(RecursionTrace trace, RecursiveCall call) {
            super(call);
            this.trace = trace;
        }

        @Override
        public boolean isLeaf() {
            return getValue().level() <= (trace.walk() instanceof StepOrder.Detailed ? 0 : 1);
        }

        @Override
        public ObservableList<TreeItem<RecursiveCall>> getChildren() {
            ObservableList<TreeItem<RecursiveCall>> children = super.getChildren();
            if (children.isEmpty() && !isLeaf()) {
                LazyTiling recursion = trace.tiling();
                children.setAll(recursion.order().stream()
                        .map(quadrant -> new CallItem(trace, recursion.child(getValue(), quadrant)))
                        .toList());
            }
            return children;
        }

        /** Forgets the items below, so that playing five million steps leaves none behind. */
        void close() {
            setExpanded(false);
            super.getChildren().clear();
        }
    }

    private final class CallCell extends RowTreeCell<RecursiveCall> {
        private final InvalidationListener onStop = changed -> mark();

        CallCell() {
            stop.addListener(new WeakInvalidationListener(onStop));
            itemProperty().addListener(onStop);
            setOnMouseEntered(event -> session.view()
                    .highlightedCellsProperty()
                    .set(
                            getItem() == null || getItem().level() == 0
                                    ? List.of()
                                    : getItem().piece().cells()));
            setOnMouseExited(event -> session.view().highlightedCellsProperty().set(List.of()));
        }

        @Override
        protected void visit(RecursiveCall call) {
            CallTreeView.this.visit(call);
        }

        @Override
        protected String show(RecursiveCall call, RowContent content) {
            TreeItem<RecursiveCall> parent = getTreeItem().getParent();
            Message place = parent == null
                    ? Message.of("tromino.ui.call.root")
                    : parent.getValue().quadrantOf(call.top(), call.left()).title();
            String key = call.level() == 0
                    ? "tromino.ui.call.none"
                    : call.level() == 1 ? "tromino.ui.call.piece" : "tromino.ui.call.pieces";
            return content.show(
                    null,
                    Messages.format("tromino.ui.call", place, call.side()),
                    Messages.format(key, call.number(), call.lastNumber()));
        }

        private void mark() {
            RecursiveCall call = getItem();
            RecursionStep now = stop.get();
            boolean known = call != null && now != null;
            boolean active = known && now.stack().contains(call);
            pseudoClassStateChanged(ACTIVE, active);
            pseudoClassStateChanged(CURRENT, active && now.call().equals(call));
            pseudoClassStateChanged(
                    AHEAD, known && !active && trace != null && !trace.walk().hasPlaced(call, now.placed()));
        }
    }
}
