package boardbench.go.ui;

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

/** The main line, with the variations that leave it as its children, and so on. Items are made as they are opened. */
final class VariationTree extends TreeView<VariationTree.Variation> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final GoSession goSession;
    private @Nullable GameLine shown;

    /** A way through the game, its first own node, and how many moves its parent had played before that. */
    record Variation(VariationPath branch, GameNode first, int after) {}

    VariationTree(GoSession goSession) {
        this.goSession = goSession;
        getStyleClass().addAll("rows", "variations");
        setFixedCellSize(26);
        setCellFactory(tree -> new VariationCell());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && getSelectionModel().getSelectedItem() != null) {
                choose(getSelectionModel().getSelectedItem().getValue());
            }
        });
    }

    /** Opens the tree down to the line on show. */
    void follow() {
        GameLine line = goSession.line();
        if (line.equals(shown)) {
            return;
        }
        if (shown == null || !shown.game().root().equals(line.game().root())) {
            setRoot(new VariationItem(
                    new Variation(VariationPath.MAIN, line.game().root(), 0)));
        }
        shown = line;
        TreeItem<Variation> item = getRoot();
        item.setExpanded(true);
        for (Map.Entry<Integer, Integer> turn : line.branch().childIndexByStep().entrySet()) {
            item.setExpanded(true);
            VariationPath next = item.getValue().branch().branchingAt(turn.getKey(), turn.getValue());
            item = item.getChildren().stream()
                    .filter(child -> child.getValue().branch().equals(next))
                    .findFirst()
                    .orElse(item);
        }
        refresh();
        if (!isHover()) {
            scrollTo(Math.max(0, getRow(item) - 2));
        }
    }

    private void choose(Variation variation) {
        int step = variation.branch().childIndexByStep().isEmpty()
                ? goSession.line().branch().childIndexByStep().keySet().stream()
                        .findFirst()
                        .orElse(goSession.step())
                : variation.branch().lastBranchStep();
        goSession.session().goTo(TracePosition.at(variation.branch(), step));
    }

    private static final class VariationItem extends TreeItem<Variation> {
        private boolean listed;

        VariationItem(Variation variation) {
            super(variation);
        }

        @Override
        public boolean isLeaf() {
            GameNode node = getValue().first();
            while (!listed && node.children().size() == 1) {
                node = node.children().get(0);
            }
            return listed ? getChildren().isEmpty() : node.children().isEmpty();
        }

        @Override
        public ObservableList<TreeItem<Variation>> getChildren() {
            if (!listed) {
                listed = true;
                super.getChildren().setAll(leaving(getValue()));
            }
            return super.getChildren();
        }

        private static List<VariationItem> leaving(Variation parent) {
            List<VariationItem> items = new ArrayList<>();
            int step = parent.branch().lastBranchStep();
            int moves = 0;
            for (GameNode node = parent.first();
                    !node.children().isEmpty();
                    node = node.children().get(0)) {
                step++;
                moves += node.move() == null ? 0 : 1;
                for (int child = 1; child < node.children().size(); child++) {
                    items.add(new VariationItem(new Variation(
                            parent.branch().branchingAt(step, child),
                            node.children().get(child),
                            moves)));
                }
            }
            return items;
        }
    }

    private final class VariationCell extends RowTreeCell<Variation> {
        @Override
        protected void visit(Variation variation) {
            choose(variation);
        }

        @Override
        protected String show(Variation variation, RowContent content) {
            Move move = variation.first().move();
            pseudoClassStateChanged(
                    CURRENT, variation.branch().equals(goSession.line().branch()));
            if (variation.branch().childIndexByStep().isEmpty()) {
                return content.show(null, Messages.format("go.ui.mainLine"), "");
            }
            Message where = move == null
                    ? Message.of("go.ui.setup")
                    : move.point() == null
                            ? Message.of("go.note.pass")
                            : goSession.trace().name(move.point());
            String text = Messages.format(
                    "go.ui.variation",
                    variation.after() + 1,
                    move == null ? "" : move.stone().title(),
                    where);
            return content.show(
                    null, text, Messages.format("go.ui.nodes", variation.first().size()));
        }
    }
}
