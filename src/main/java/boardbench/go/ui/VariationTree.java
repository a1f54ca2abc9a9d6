package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.core.VariationPath;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.RowContent;
import boardbench.ui.control.RowTreeCell;
import boardbench.ui.session.TracePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** A tree of the game's variations, with the main line at the root. Items are created when their parent is expanded. */
final class VariationTree extends TreeView<VariationTree.Variation> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final GoSession goSession;
    private @Nullable GameLine shownLine;

    /** A variation: its path, its first node, and the number of moves that its parent line plays before that node. */
    record Variation(VariationPath path, GameNode firstNode, int movesBefore) {}

    VariationTree(GoSession goSession) {
        this.goSession = goSession;
        getStyleClass().addAll("rows", "variations");
        setFixedCellSize(26);
        setCellFactory(tree -> new VariationCell());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && getSelectionModel().getSelectedItem() != null) {
                goTo(getSelectionModel().getSelectedItem().getValue());
            }
        });
    }

    /** Expands the tree down to the current line. */
    void showCurrentLine() {
        GameLine line = goSession.line();
        if (line.equals(shownLine)) {
            return;
        }
        if (shownLine == null || !shownLine.game().root().equals(line.game().root())) {
            setRoot(new VariationItem(
                    new Variation(VariationPath.MAIN, line.game().root(), 0)));
        }
        shownLine = line;
        TreeItem<Variation> item = getRoot();
        item.setExpanded(true);
        for (Map.Entry<Integer, Integer> choice :
                line.variation().childIndexByStep().entrySet()) {
            item.setExpanded(true);
            VariationPath next = item.getValue().path().branchingAt(choice.getKey(), choice.getValue());
            item = item.getChildren().stream()
                    .filter(child -> child.getValue().path().equals(next))
                    .findFirst()
                    .orElse(item);
        }
        refresh();
        if (!isHover()) {
            scrollTo(Math.max(0, getRow(item) - 2));
        }
    }

    private void goTo(Variation variation) {
        int step = variation.path().childIndexByStep().isEmpty()
                ? goSession.line().variation().childIndexByStep().keySet().stream()
                        .findFirst()
                        .orElse(goSession.step())
                : variation.path().lastBranchStep();
        goSession.session().goTo(TracePosition.at(variation.path(), step));
    }

    private static final class VariationItem extends TreeItem<Variation> {
        private boolean childrenLoaded;

        VariationItem(Variation variation) {
            super(variation);
        }

        @Override
        public boolean isLeaf() {
            GameNode node = getValue().firstNode();
            while (!childrenLoaded && node.children().size() == 1) {
                node = node.children().get(0);
            }
            return childrenLoaded ? getChildren().isEmpty() : node.children().isEmpty();
        }

        @Override
        public ObservableList<TreeItem<Variation>> getChildren() {
            if (!childrenLoaded) {
                childrenLoaded = true;
                super.getChildren().setAll(variationsFrom(getValue()));
            }
            return super.getChildren();
        }

        private static List<VariationItem> variationsFrom(Variation parent) {
            List<VariationItem> items = new ArrayList<>();
            int step = parent.path().lastBranchStep();
            int moves = 0;
            for (GameNode node = parent.firstNode();
                    !node.children().isEmpty();
                    node = node.children().get(0)) {
                step++;
                moves += node.move() == null ? 0 : 1;
                for (int child = 1; child < node.children().size(); child++) {
                    items.add(new VariationItem(new Variation(
                            parent.path().branchingAt(step, child),
                            node.children().get(child),
                            moves)));
                }
            }
            return items;
        }
    }

    private final class VariationCell extends RowTreeCell<Variation> {
        @Override
        protected void activate(Variation variation) {
            goTo(variation);
        }

        @Override
        protected String show(Variation variation, RowContent content) {
            Move move = variation.firstNode().move();
            pseudoClassStateChanged(
                    CURRENT, variation.path().equals(goSession.line().variation()));
            if (variation.path().childIndexByStep().isEmpty()) {
                return content.show(null, Messages.format("go.ui.mainLine"), "");
            }
            Message where = Message.of("go.ui.setup");
            if (move != null) {
                Cell point = move.point();
                where = point == null
                        ? Message.of("go.note.pass")
                        : goSession.trace().pointName(point);
            }
            String text = Messages.format(
                    "go.ui.variation",
                    variation.movesBefore() + 1,
                    move == null ? "" : move.colour().title(),
                    where);
            return content.show(
                    null,
                    text,
                    Messages.format("go.ui.nodes", variation.firstNode().subtreeSize()));
        }
    }
}
