package boardbench.tromino.ui;

import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.tromino.Call;
import boardbench.tromino.Floor;
import boardbench.tromino.Recursion;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.Stop;
import boardbench.tromino.view.Walk;
import boardbench.ui.RowContent;
import boardbench.ui.RowTreeCell;
import boardbench.ui.Session;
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
final class CallTree extends TreeView<Call> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");
    private static final double ROW_HEIGHT = 26;

    private final Session<Floor> session;
    private final ObjectProperty<Stop> stop = new SimpleObjectProperty<>();
    private @Nullable RecursionTrace trace;
    private List<TreeItem<Call>> opened = List.of();
    private int currentRow;

    CallTree(Session<Floor> session) {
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
        Stop now = shown.stop(step);
        List<TreeItem<Call>> path = new ArrayList<>(List.of(getRoot()));
        for (Call call :
                now.stack().subList(Math.min(1, now.stack().size()), now.stack().size())) {
            TreeItem<Call> parent = path.get(path.size() - 1);
            parent.getChildren().stream()
                    .filter(child -> child.getValue().equals(call))
                    .forEach(path::add);
        }
        List<TreeItem<Call>> ancestors = path.subList(0, Math.max(1, path.size() - 1));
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

    private void visit(Call call) {
        if (trace != null && call.level() > 0) {
            session.player().go(trace.stepOf(call.number()));
        }
    }

    private static final class CallItem extends TreeItem<Call> {
        private final RecursionTrace trace;

        CallItem(RecursionTrace trace, Call call) {
            super(call);
            this.trace = trace;
        }

        @Override
        public boolean isLeaf() {
            return getValue().level() <= (trace.walk() instanceof Walk.Detailed ? 0 : 1);
        }

        @Override
        public ObservableList<TreeItem<Call>> getChildren() {
            ObservableList<TreeItem<Call>> children = super.getChildren();
            if (children.isEmpty() && !isLeaf()) {
                Recursion recursion = trace.tiling();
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

    private final class CallCell extends RowTreeCell<Call> {
        private final InvalidationListener onStop = changed -> mark();

        CallCell() {
            stop.addListener(new WeakInvalidationListener(onStop));
            itemProperty().addListener(onStop);
            setOnMouseEntered(event -> session.lit()
                    .set(
                            getItem() == null || getItem().level() == 0
                                    ? List.of()
                                    : getItem().piece().cells()));
            setOnMouseExited(event -> session.lit().set(List.of()));
        }

        @Override
        protected void visit(Call call) {
            CallTree.this.visit(call);
        }

        @Override
        protected String show(Call call, RowContent content) {
            TreeItem<Call> parent = getTreeItem().getParent();
            Message place = parent == null
                    ? Message.of("tromino.ui.call.root")
                    : parent.getValue().quadrantOf(call.top(), call.left()).title();
            String key = call.level() == 0
                    ? "tromino.ui.call.none"
                    : call.level() == 1 ? "tromino.ui.call.piece" : "tromino.ui.call.pieces";
            return content.show(
                    null,
                    Words.of("tromino.ui.call", place, call.side()),
                    Words.of(key, call.number(), call.lastNumber()));
        }

        private void mark() {
            Call call = getItem();
            Stop now = stop.get();
            boolean known = call != null && now != null;
            boolean active = known && now.stack().contains(call);
            pseudoClassStateChanged(ACTIVE, active);
            pseudoClassStateChanged(CURRENT, active && now.call().equals(call));
            pseudoClassStateChanged(
                    AHEAD, known && !active && trace != null && !trace.walk().hasPlaced(call, now.placed()));
        }
    }
}
